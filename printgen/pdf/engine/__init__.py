"""WeasyPrint: lays out HTML, measures it and writes it as PDF."""
