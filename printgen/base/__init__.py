"""What every layer uses: faults, limits, files and processes."""
