"""--out replaces only what the host itself wrote."""

from collections.abc import Callable
from pathlib import Path

from voice_host.importing.text import refusal


def refuse_to_overwrite(out: Path, is_ours: Callable[[Path], bool]) -> None:
    """An empty file holds nothing to lose, and scripts make one to reserve a name."""
    try:
        if not out.exists() or (out.is_file() and (not out.stat().st_size or is_ours(out))):
            return
    except OSError as error:
        raise refusal(out, f"cannot be used ({error.strerror}); give --out another name.") from None
    raise refusal(
        out, "is already there, and is not a file that voice-host made; give --out another name."
    )
