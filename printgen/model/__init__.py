"""A rule set in memory, with its dice and ranges."""
