"""Rewrites the tables of docs/phrases.md from the templates: python -m scripts.phrases"""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from voice_host.language.templates import LANGUAGE, Section

PAGE = Path(__file__).parent.parent / "docs" / "phrases.md"
START = "<!-- scripts/phrases.py writes these tables from sentences.yaml. -->\n"
END = "<!-- End of the tables. -->\n"


def table(section: Section) -> str:
    alike = groupby((entry for entry in section.entries if entry.phrases), attrgetter("does"))
    rows = [
        f"| {quoted(phrase for entry in entries for phrase in entry.phrases[:2])} | {does} |\n"
        for does, entries in alike
    ]
    head = "| Say | What it does |\n|---|---|\n"
    return f"\n## {section.title}\n\n{section.about}\n\n{head}{''.join(rows)}"


def quoted(phrases: Iterable[str]) -> str:
    return ", ".join(f'"{phrase}"' for phrase in phrases)


def rewritten(page: str) -> str:
    tables = "".join(map(table, LANGUAGE.sections))
    return f"{page[: page.index(START)]}{START}{tables}\n{page[page.index(END) :]}"


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text("utf-8")), "utf-8", newline="\n")
