"""An offline host for Pictionary."""
