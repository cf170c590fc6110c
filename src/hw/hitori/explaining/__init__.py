"""Solving as a person would. `techniques` holds the patterns, and `steps` applies them."""
