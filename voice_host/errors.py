"""The one kind of failure that users are told about."""


class HostError(Exception):
    """An expected failure. Its message is a plain sentence with the cause and the remedy."""
