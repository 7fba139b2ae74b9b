"""What the commands that print have in common."""

from contextlib import suppress
from pathlib import Path

import click

from voice_host.cli.overwriting import refuse_to_overwrite
from voice_host.importing.text import refusal

LARGEST_PDF = 2**27  # bytes; no printout is as large


def _pdf_name(context: click.Context, option: click.Parameter, out: Path) -> Path:
    if out.suffix.lower() != ".pdf":
        raise refusal(out, "is not the name of a PDF; give --out a name that ends in .pdf")
    refuse_to_overwrite(out, _is_our_pdf)
    return out


def _is_our_pdf(file: Path) -> bool:
    from voice_host.deck.pages import is_our_pdf

    with file.open("rb") as opened:
        return is_our_pdf(opened.read(LARGEST_PDF))


out = click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE.pdf",
    required=True,
    callback=_pdf_name,
    help="The PDF to write.",
)
paper = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help="The size of the paper. The default is A4.",
)


def write(pdf: bytes, out: Path) -> None:
    unfinished = out.with_name(f".{out.name}.unfinished")
    try:
        unfinished.write_bytes(pdf)
        unfinished.replace(out)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise refusal(out, f"cannot be written ({error.strerror}); choose another place.") from None
