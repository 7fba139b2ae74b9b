import pytest

from testbed.virtual_room import VirtualRoom


@pytest.fixture
def room(monkeypatch):
    with VirtualRoom() as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room
