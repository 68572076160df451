"""Learns what a household's words stand for. Knows no Home Assistant, no disk and no clock."""
