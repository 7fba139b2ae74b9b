import re
import shlex
import subprocess
from pathlib import Path

import pytest

from testbed.typed_host import VOICE_HOST
from voice_host.api import HostError, judge_guess
from voice_host.cli.main import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "models/README.md",
    *sorted(ROOT.glob("docs/*.md")),
]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / link if link else page
        assert target.exists()
        if heading:
            assert f"# {heading.replace('-', ' ')}\n" in target.read_text().lower()


@pytest.mark.parametrize("page", ["docs/playing.md", "docs/own-words.md"])
def test_the_commands_run(page, tmp_path):
    words, board = blocks("docs/own-words.md", "text")
    (tmp_path / "words.txt").write_text(words)
    (tmp_path / "board.txt").write_text(board)
    for line in "".join(blocks(page, "sh")).splitlines():
        _, *arguments = shlex.split(line, comments=True)
        typed = ["--text"] if arguments[0] == "play" else []
        subprocess.run([VOICE_HOST, *arguments, *typed], cwd=tmp_path, input=b"", check=True)


def test_the_api_works_as_shown():
    (example,) = blocks("docs/architecture.md", "python")
    exec(example, {})
    assert not judge_guess("dental floss", "floss", "strict").counts
    with pytest.raises(HostError, match="choose from strict"):
        judge_guess("kite", "kite", "lax")


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_plain_text(command):
    shown = subprocess.check_output([VOICE_HOST, *command.split(), "--help"], text=True)
    assert re.fullmatch(r"Usage: [ -~\n]+", shown)
