"""The kinds of document. Each has a file here and a line in the registry."""
