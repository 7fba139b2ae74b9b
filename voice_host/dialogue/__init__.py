"""What the host does with what it heard."""
