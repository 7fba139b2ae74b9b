"""`voice-host models`: list, fetch, add and remove the models."""

import os
from pathlib import Path

import click

from voice_host.errors import HostError
from voice_host.folders import models_folder
from voice_host.models import catalogue
from voice_host.models.catalogue import Model
from voice_host.terminal import warn


@click.group("models", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List, fetch and remove the models that hear and speak."""
    if context.invoked_subcommand is None:
        context.invoke(list_models)


@command.command("list")
def list_models() -> None:
    """Say which models are installed."""
    from voice_host.models.store import LARGE_MODEL_VARIABLE

    for model in catalogue.MODELS:
        about = f"{model.purpose}, {model.megabytes:,} MB, {model.licence}"
        click.echo(f"{model.name}: {_state(model)}; {about}.")
    click.echo(f"Models are kept in {models_folder()}")
    if named := os.environ.get("VOICE_HOST_MODEL"):
        click.echo(f"The host hears with the model that VOICE_HOST_MODEL names: {named}")
    if named := os.environ.get(LARGE_MODEL_VARIABLE):
        click.echo(f"The large model is the one that {LARGE_MODEL_VARIABLE} names: {named}")


@command.command("fetch")
@click.argument("name", default="vosk")
def fetch_model(name: str) -> None:
    """Download a model: Vosk, unless NAME says which. Part of a name is enough."""
    from voice_host.models.install import fetch
    from voice_host.models.progress import Progress

    model = _named(name)
    if _state(model) == "installed":
        click.echo(f"{model.name} is already installed.")
    else:
        fetch(model, models_folder(), Progress(warn))


@command.command("add")
@click.argument("path", type=click.Path(path_type=Path))
def add_model(path: Path) -> None:
    """Install a zip, a folder or a model's file brought by hand."""
    from voice_host.models.install import add

    click.echo(f"Installed as {add(path).name}.")


@command.command("remove")
@click.argument("name")
def remove_model(name: str) -> None:
    """Delete an installed model."""
    from voice_host.models.install import remove

    model = _named(name)
    remove(model)
    click.echo(f"Removed {model.name}.")


def _state(model: Model) -> str:
    from voice_host.models.checks import fault
    from voice_host.models.install import downloaded

    folder = models_folder() / model.name
    if not folder.exists() and (size := downloaded(model, models_folder())):
        return f"{100 * size // model.size} percent downloaded, so fetch the rest or remove it"
    if not folder.exists():
        return "not installed"
    return "damaged, so fetch it again" if fault(model, folder) else "installed"


def _named(name: str) -> Model:
    matches = [model for model in catalogue.MODELS if name.lower() in model.name.lower()]
    if len(matches) != 1:
        names = ", ".join(model.name for model in matches or catalogue.MODELS)
        raise HostError(f"{name!r} does not name one model; choose from {names}.")
    return matches[0]
