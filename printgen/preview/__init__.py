"""Shows pictures of the real PDFs in a browser, and redraws them on each save."""
