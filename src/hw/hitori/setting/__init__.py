"""The parts of the puzzle generator."""
