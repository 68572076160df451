"""Understands a sentence in which speech recognition split, joined or misspelled a word."""
