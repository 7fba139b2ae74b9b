"""The loop that carries the dialogue out, and what it stores."""
