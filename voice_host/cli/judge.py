"""`voice-host judge`: settles one guess, and says why."""

import click

from voice_host.judge.precision import PRESETS


@click.command("judge")
@click.argument("secret")
@click.argument("guess")
@click.option(
    "--precision",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default="normal",
    show_default=True,
    help="What the table accepts.",
)
@click.pass_context
def command(context: click.Context, secret: str, guess: str, precision: str) -> None:
    """Say whether GUESS wins the card SECRET, and why.

    Put quotes around a phrase. The exit status is 0 if the guess counts and 1 if it does not.
    """
    from voice_host.deck.word import Word
    from voice_host.judge.compounds import card_for
    from voice_host.judge.spelling import spoken_words
    from voice_host.judge.verdict import judge

    if not secret.strip():
        raise click.UsageError("The secret is empty. Give the word on the card, then the guess.")
    word = card_for(spoken_words(secret)) or Word(secret)
    verdict = judge(word, guess, PRESETS[precision])
    click.echo(f"{'Counts' if verdict.counts else 'Does not count'}. {verdict.reason}")
    context.exit(0 if verdict.counts else 1)
