"""One module for each command: the only place where the parts are wired together."""
