"""The only code that reads registries, watches calls and carries out plans."""
