"""From a room's sound to the words that were said in it."""
