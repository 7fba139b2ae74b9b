"""Text with nothing left in it that a speech engine would obey."""

import re
import unicodedata

# Tags are markup to Windows and eSpeak; double brackets are phonemes to Piper and eSpeak, and
# commands to macOS. Without the brackets, what was inside is only read out.
_BRACKETS = re.compile(r"[<>\[\]]")


def plain_text(text: str) -> str:
    visible = (c for c in text if unicodedata.category(c) != "Cf")
    printable = "".join(c if c.isprintable() else " " for c in visible)
    return " ".join(_BRACKETS.sub(" ", printable).split())
