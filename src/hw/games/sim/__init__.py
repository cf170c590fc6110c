"""Sim. Read `rules` first, then `strategy`, then `opponent`."""
