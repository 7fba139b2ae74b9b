"""A table with a blind player, over real audio streams and with no screen or key."""

from testbed.live_host import LiveHost, player_says
from testbed.virtual_room import VirtualRoom

# What is said, and part of the reply. The describer's clues get none.
EVENING = [
    ("game master, Tom is blind", "Describe it"),
    ("tell me", "the secret is told"),
    ("ready", "three beeps"),
    ("it is a tall tower by the sea, and it warns the ships at night", None),
    ("game master, give us a hint", "It is"),
    ("lighthouse", "Which team"),
    ("Tom got it", "to describe it instead"),
    ("describe", "describe it"),
    ("tell me", "the secret is told"),
    ("ready", "three beeps"),
    ("yes, it has a big lamp on top that goes round", None),
    ("lighthouse", "Which team"),
    ("Anna got it", "Game over: Penguins win."),
]


def test_described_cards_and_a_hint_lead_to_a_winner(tmp_path):
    for said, _ in EVENING:
        player_says(said)  # now, so that the table answers promptly
    (tmp_path / "words.txt").write_text("lighthouse\n")
    (tmp_path / "board.txt").write_text("START\nobject\nFINISH\n")
    files = ("--deck", tmp_path / "words.txt", "--board", tmp_path / "board.txt")
    flags = ("--names", "Anna,Ben,Tom,Jess", "--seed", 1, "--seconds", 200, "--no-challenge-die")
    with VirtualRoom(echo=True) as room, LiveHost(room, *flags, *files) as host:
        host.expect("tell me")
        for said, reply in EVENING:
            host.answer(said, reply) if reply else host.overhear(said)
        assert sum("(chime)" in line for line in host.lines) == 2
