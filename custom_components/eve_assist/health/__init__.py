"""Figures, repairs and retention."""
