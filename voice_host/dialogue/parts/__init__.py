"""The parts of the host's state. Each is changed only by the methods in its own module."""
