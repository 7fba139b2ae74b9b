"""From sentences and tones to sound."""
