"""What is to be printed, in final words, with no HTML and no lengths."""
