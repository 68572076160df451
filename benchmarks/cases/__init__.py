"""Scripted scenarios, each for one kind of failure."""
