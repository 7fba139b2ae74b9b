"""`voice-host judge`: settles one guess, and says why."""

import click

from voice_host.cli import options


@click.command("judge")
@click.argument("secret")
@click.argument("guess")
@options.precision
@click.pass_context
def command(context: click.Context, secret: str, guess: str, precision: str) -> None:
    """Say whether GUESS wins the card SECRET, and why.

    Put quotes around a phrase. The exit status is 0 if the guess counts and 1 if it does not.
    """
    from voice_host.api import judge_guess

    if not secret.strip():
        raise click.UsageError("The secret is empty. Give the word on the card, then the guess.")
    verdict = judge_guess(secret, guess, precision)
    click.echo(f"{'Counts' if verdict.counts else 'Does not count'}. {verdict.reason}")
    context.exit(0 if verdict.counts else 1)
