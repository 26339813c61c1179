"""From a document tree to a finished PDF."""
