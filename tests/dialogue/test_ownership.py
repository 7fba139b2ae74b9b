"""One module changes each part of the host's state."""

import ast
from dataclasses import fields
from pathlib import Path

import voice_host
from voice_host.dialogue.state import Host

SOURCE = Path(voice_host.__file__).parent
FIELDS = {field.name for field in fields(Host)}


def assignments(source):
    """Those that reach into a host, or into one of its parts under any name."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            *owners, _ = ast.unparse(node).split(".")
            if {"host", "_host", *FIELDS} & {*owners}:
                yield ast.unparse(node)


def test_only_their_own_modules_assign_to_the_host_and_its_parts():
    assert list(assignments("host.speech.lost |= x\nasking.doubt = ()\nself.x = 1")) != []
    found = {path.name: list(assignments(path.read_text())) for path in SOURCE.rglob("*.py")}
    assert {name: targets for name, targets in found.items() if targets} == {}
