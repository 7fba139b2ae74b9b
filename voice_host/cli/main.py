"""The `voice-host` command. Its subcommands import what is slow only when they run."""

import importlib
import sys

import click

from voice_host.errors import HostError

COMMANDS = ("play", "demo", "doctor", "judge", "listen", "deck", "models")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"voice_host.cli.{cmd_name}").command
        return command


@click.group(cls=Commands)
def voice_host() -> None:
    """An offline host for Pictionary. With no command, it plays."""


def main() -> None:
    try:
        voice_host()
    except HostError as error:
        click.echo(error, err=True)
        sys.exit(1)
