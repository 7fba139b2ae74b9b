"""Where people overrule the host, or tell it what it cannot see."""

from dataclasses import replace
from functools import partial

from voice_host.dialogue import minute
from voice_host.dialogue.announcing import announce
from voice_host.dialogue.card import CardInPlay, Stage
from voice_host.dialogue.host import Action, Host
from voice_host.dialogue.parsing import team_name
from voice_host.dialogue.phrasings import Answer
from voice_host.dialogue.rulings import award, nobody
from voice_host.dialogue.waiting import carry_on, confirm, way_back
from voice_host.dialogue.which_team import ask_which_team
from voice_host.narration import cards, rulings
from voice_host.narration.tones import Tone
from voice_host.rules.game import undone


def ran_out_of_time(host: Host) -> CardInPlay | None:
    """The last card, if nobody was heard to guess it and it can still be claimed."""
    card = host.last_card
    return card if card and card.teams_in and not card.found else None


def we_got_it(host: Host) -> None:
    if host.card and host.card.begun:
        minute.got_it(host)
    elif card := ran_out_of_time(host):
        host.play(Tone.GOT_IT)
        if card.turn.all_play:
            ask_which_team(host, card, _award_last_card, way_back(host))
        else:
            host.say(rulings.back_to(card.turn.owner))
            _award_last_card(host, card.turn.teams)
    else:
        host.say(rulings.too_late_to_correct(host.settings.call))


def wrong(host: Host) -> None:
    if host.card and host.card.found:
        minute.clock_goes_on(host)
    elif host.card and host.card.begun:
        host.say(rulings.NOTHING_HEARD_YET)
    elif host.last_card and host.last_card.found:
        undo(host)
    else:
        host.say(rulings.too_late_to_correct(host.settings.call))


def undo(host: Host) -> None:
    if not host.game or not host.game.history:
        host.say(rulings.NOTHING_TO_UNDO)
        return
    before, host.game, host.last_card = host.game, undone(host.game), None
    host.say(rulings.taken_back(before, host.game))
    announce(host)


def forfeit(host: Host, *, foul: bool) -> None:
    card = host.card
    if card is None or card.stage is Stage.ANNOUNCED:
        host.say(cards.NO_CARD_YET)
    elif not card.turn.all_play or (foul and host.playing.roster.shared_picturist):
        asked = rulings.CONFIRM_FOUL if foul else rulings.CONFIRM_GIVING_UP
        confirm(host, asked, partial(_put_out, teams=card.teams_in))
    else:
        # Naming the team is the confirmation.
        options: dict[tuple[str, ...], Action] = {
            team_name(team): partial(_put_out, teams=(team,)) for team in card.teams_in
        }
        options[Answer.EVERYONE] = partial(_put_out, teams=card.teams_in)
        options[Answer.NOBODY + Answer.NO] = way_back(host)
        host.ask(rulings.WHICH_TEAM_IS_OUT, options)


def _award_last_card(host: Host, teams: tuple[str, ...]) -> None:
    host.game, host.card = undone(host.playing), host.last_card
    award(host, teams)


def _put_out(host: Host, teams: tuple[str, ...]) -> None:
    host.card = card = replace(host.in_play, out=host.in_play.out.union(teams))
    host.question = None
    if not card.teams_in:
        nobody(host, time_up=False)
        return
    host.say(rulings.team_is_out(teams[0]))
    if card.unguessed:
        carry_on(host)
    else:
        minute.ask_who_got_it(host)
