"""Claims: their lifecycle, their search, and the context that is compiled from them."""
