"""The learned commands: deciding, teaching, judging and approving."""
