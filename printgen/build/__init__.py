"""Runs the stages. Each file is written under a temporary name, verified, and only then put in place."""
