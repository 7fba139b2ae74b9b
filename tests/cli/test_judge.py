import pytest
from click.testing import CliRunner

from voice_host.cli.main import voice_host


def run(*arguments):
    return CliRunner().invoke(voice_host, ["judge", *arguments])


def test_a_guess_that_counts():
    result = run("male", "is it mail?")
    assert (result.exit_code, result.output) == (0, 'Counts. "mail" sounds the same as "male".\n')


def test_a_guess_that_does_not():
    result = run("dog", "hot dog")
    assert result.exit_code == 1
    assert result.output == 'Does not count. "hot dog" means something else.\n'


@pytest.mark.parametrize("secret", ["dental floss", "Dental-Floss"])
def test_the_deck_gives_the_short_name_and_normal_is_the_default(secret):
    assert run(secret, "floss").exit_code == 0
    refused = run(secret, "floss", "--precision", "Strict")
    assert refused.exit_code == 1
    assert "counts from normal precision" in refused.output


@pytest.mark.parametrize("secret", ["猫", "?!", "🐱"])
def test_typing_any_secret_exactly_wins(secret):
    assert run(secret, secret, "--precision", "strict").exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cat"], "GUESS"),
        ([" ", "cat"], "secret is empty"),
        (["cat", "cat", "--precision", "loose"], "generous"),
    ],
)
def test_a_usage_error_names_its_cause(arguments, cause):
    result = run(*arguments)
    assert result.exit_code == 2
    assert cause in result.output
