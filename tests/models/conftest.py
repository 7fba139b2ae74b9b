from tests.models.server import models, server, vosk_zip

__all__ = ["models", "server", "vosk_zip"]
