"""Learns what the wording of a question asks for, and words the answer."""
