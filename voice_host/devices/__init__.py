"""Microphone, speaker, earpiece, keyboard and recordings."""
