"""Euclid's game and Sim: rules, opponents and experiments, all on the searchers of `hw.search`."""
