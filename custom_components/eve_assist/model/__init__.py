"""Frozen types and protocols that every layer shares."""
