"""The tools that the LLM gets in a turn that EVE forwarded."""
