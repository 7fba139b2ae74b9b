"""Opening a network in ONNX Runtime, for the voice and for the large model."""

import os
from pathlib import Path
from typing import Any


def open_session(model: Path | str, **options: object) -> Any:
    """`options` are attributes of ONNX Runtime's `SessionOptions`."""
    # Otherwise it reports to its makers over the internet. The variable is read on import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # for the releases that ignore the variable
    chosen = onnxruntime.SessionOptions()
    # A thread that spins while it waits takes the processor from the host's other parts.
    chosen.add_session_config_entry("session.intra_op.allow_spinning", "0")
    for name, value in options.items():
        setattr(chosen, name, type(getattr(chosen, name))(value))
    return onnxruntime.InferenceSession(model, chosen, ["CPUExecutionProvider"])
