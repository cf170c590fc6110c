"""Each engine is a function `solutions(puzzle, deadline)` that yields every solution once."""
