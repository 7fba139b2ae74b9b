"""Whether a guess names the secret, at the house's precision."""
