"""Words and the cards that are dealt from them."""
