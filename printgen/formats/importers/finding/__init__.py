"""The one step that all readers share: from cells to tables, with their dice, ranges and titles."""
