"""Games written as a user would write one. Each file here can be played by its name."""
