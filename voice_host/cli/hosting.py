"""From the flags of `play` to a game on the table, typed or live."""

import secrets
import sys
from contextlib import ExitStack
from dataclasses import replace

from voice_host.cli.flags import (
    Flags,
    check_team_names,
    chosen_config,
    chosen_settings,
    flagged,
    unchecked,
)
from voice_host.dialogue.context import drowned_by
from voice_host.dialogue.parts.evening import Evening
from voice_host.dialogue.parts.game import GameInPlay
from voice_host.dialogue.preferences import take_up_the_pile
from voice_host.dialogue.state import Host
from voice_host.errors import HostError
from voice_host.folders import home_folder
from voice_host.narration import changes, trouble
from voice_host.runtime.loop import Frontend, run
from voice_host.runtime.phones import Phones
from voice_host.runtime.typed_frontend import HOW_TO_TYPE, TypedFrontend
from voice_host.storage.home import Home
from voice_host.storage.printed import known_printouts
from voice_host.terminal import warn


def host_a_game(flags: Flags) -> None:
    config = chosen_config(flags)
    with Home(home_folder()) as home, ExitStack() as devices:
        home.never_save(unchecked(flags))
        host = Host(
            replace(config, unfinished=home.unfinished(), printouts=known_printouts(warn)),
            GameInPlay(secrets.randbelow(10**9) if flags.seed is None else flags.seed),
            settings=chosen_settings(flags, home.household.settings),
            memory=home.memory,
            table=home.household.table,
            recordings=home.recordings,
            evening=Evening(ends_at=flags.minutes and 60 * flags.minutes, chosen=flagged(flags)),
        )
        check_team_names(config, host.settings.call)
        if flags.secrets == "cards" and not take_up_the_pile(host):
            raise HostError(f"{changes.CARDS_ARE_STALE} The command is: voice-host deck print")
        if flags.resume and not host.config.unfinished:
            host.speech.notice(trouble.NOTHING_TO_RESUME)
        if flags.call and (drowned := drowned_by(host.settings.call)):
            warn(trouble.call_collides(host.settings.call, drowned))
        phones = devices.enter_context(Phones(home))
        frontend: Frontend
        if flags.text:
            warn(HOW_TO_TYPE)
            frontend = TypedFrontend(phones.among(sys.stdin or ()))
        else:
            from voice_host.cli.wiring import open_live_frontend  # slow, and needless for typing

            frontend = open_live_frontend(flags, host, phones, devices)
        run(host, frontend, home, phones)
