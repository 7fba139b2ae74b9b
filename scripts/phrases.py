"""Rewrites the tables of docs/phrases.md from the templates: python -m scripts.phrases"""

from pathlib import Path

from voice_host.language.templates import LANGUAGE, Section

PAGE = Path(__file__).parent.parent / "docs" / "phrases.md"
START = "<!-- scripts/phrases.py writes these tables from sentences.yaml. -->\n"
END = "<!-- End of the tables. -->\n"


def table(section: Section) -> str:
    rows: list[tuple[list[str], str]] = []
    for entry in (entry for entry in section.entries if entry.phrases):
        if entry.does:
            rows.append(([], entry.does))
        rows[-1][0].append(f'"{entry.phrases[0]}"')
    lines = "".join(f"| {', '.join(phrases)} | {does} |\n" for phrases, does in rows)
    return f"\n## {section.title}\n\n{section.about}\n\n| Say | What it does |\n|---|---|\n{lines}"


def rewritten(page: str) -> str:
    tables = "".join(map(table, LANGUAGE.sections))
    return f"{page[: page.index(START)]}{START}{tables}\n{page[page.index(END) :]}"


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text("utf-8")), "utf-8", newline="\n")
