"""The everyday wordings that EVE knows before the household has said anything."""
