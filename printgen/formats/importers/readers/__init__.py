"""One reader for each container. Each yields blocks of cells, and knows nothing of dice."""
