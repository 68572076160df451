"""Runs dreams: when, with what, and how they are taken back."""
