"""Finding, fetching and removing the models that the host hears and speaks with."""
