"""Synthetic players in a pretend room, heard through the real recognizer."""
