"""The public functions. Import them from `printgen`."""
