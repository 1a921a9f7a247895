"""Exact values, cited tables and the `System` base class. Nothing here names a game."""
