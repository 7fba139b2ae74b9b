"""The rulebook and nothing else: board, teams, dice and turns."""
