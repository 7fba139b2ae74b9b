"""A game between synthetic players, through the same loop and listener as a live one."""

from collections.abc import Callable

from voice_host.audio_format import Samples
from voice_host.deck.builtin import builtin_deck
from voice_host.demo.players import Players
from voice_host.demo.simulated_room import SimulatedRoom
from voice_host.dialogue.parts.game import GameInPlay
from voice_host.dialogue.state import GameConfig, Host
from voice_host.hearing.listener import Listener
from voice_host.rules.game import Board
from voice_host.runtime.live_frontend import LiveFrontend
from voice_host.runtime.loop import run
from voice_host.runtime.speech_output import SpeechOutput
from voice_host.speaking.voice import Voice


def play_a_game(
    board: Board, seed: int, listener: Listener, voice: Voice, audience: Callable[[Samples], None]
) -> Host:
    """Prints the transcript, and stores nothing."""
    config = GameConfig(builtin_deck(), board, board, players=("",) * 4)
    host = Host(config, GameInPlay(seed))
    host.choose(easy_words=True)
    room = SimulatedRoom(audience)
    frontend = LiveFrontend(room, SpeechOutput(voice, room), listener, captions=True)
    return run(host, Players(frontend, room, voice, seed), home=None)
