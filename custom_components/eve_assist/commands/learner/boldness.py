"""How much composing dares. The curve in the benchmarks' page shows what each value costs."""

CERTAINTY = 0.6
"""The share of all weight that the likeliest reading of a new sentence needs."""

STRAY_WORDS = 2
"""How many words may be passed over that were never heard with the action."""
