"""The command line: take input, call the library, show the result.

Every command module loads at start-up, so each imports the library inside its commands.
"""
