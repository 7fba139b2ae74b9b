"""Everything that the host says, and the tones between."""
