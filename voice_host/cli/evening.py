"""Wiring the host to a typed or a live table."""

import secrets
import sys
from contextlib import ExitStack
from dataclasses import replace

from voice_host.cli.flags import Flags, chosen_box, chosen_settings
from voice_host.dialogue.changes import cards_are_stale
from voice_host.dialogue.host import Host
from voice_host.errors import HostError
from voice_host.folders import home_folder
from voice_host.narration import changes, trouble
from voice_host.runtime.home import Home
from voice_host.runtime.loop import Table, run
from voice_host.runtime.printed import printed_codes
from voice_host.runtime.transcript import warn
from voice_host.runtime.typed_table import HOW_TO_TYPE, TypedTable


def play(flags: Flags) -> None:
    box = chosen_box(flags)
    with Home(home_folder()) as home, ExitStack() as devices:
        host = Host(
            replace(box, unfinished=home.unfinished(), printed_codes=printed_codes()),
            seed=secrets.randbelow(10**9) if flags.seed is None else flags.seed,
            settings=chosen_settings(flags, home.settings),
            memory=home.memory,
        )
        if flags.secrets == "cards" and cards_are_stale(host):
            raise HostError(f"{changes.CARDS_ARE_STALE} The command is: voice-host deck print")
        if flags.resume and not host.box.unfinished:
            host.notices += (trouble.NOTHING_TO_RESUME,)
        table: Table
        if flags.text:
            warn(HOW_TO_TYPE)
            table = TypedTable(sys.stdin or ())
        else:
            from voice_host.cli.live import open_live_table  # slow, and needless for typing

            table = open_live_table(flags, host, devices)
        run(host, table, home)
