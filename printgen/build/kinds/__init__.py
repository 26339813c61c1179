"""The kinds of document. Each has a file here, a template in `templates/web/kinds`, and a line in the registry."""
