"""Ending a card: the word is named, the board moves on, and the next card comes."""

from dataclasses import replace

from voice_host.dialogue import clock
from voice_host.dialogue.announcing import announce
from voice_host.dialogue.card import CardInPlay
from voice_host.dialogue.host import Host
from voice_host.dialogue.phrasings import Answer
from voice_host.narration import cards, rulings
from voice_host.rules import turns


def award(host: Host, teams: tuple[str, ...]) -> None:
    """To the team that guessed the card, or to several that tied."""
    card = _put_away(host, guessed=True)
    host.say(rulings.guessed(card.secrets))
    if card.practice:
        end_practice(host)
    elif len(teams) > 1:
        host.say(rulings.ITS_A_TIE)
        host.game = turns.tied(host.playing, card.turn, teams)
        announce(host)
    else:
        _move(host, card.turn, teams[0])


def nobody(host: Host, *, time_up: bool) -> None:
    card = _put_away(host, guessed=False)
    host.say(rulings.not_guessed(card.secrets, host.playing.position.cards_played, time_up=time_up))
    if card.practice:
        end_practice(host)
        return
    if time_up:
        host.say(host.explain("missed guess", rulings.IF_I_MISSED_IT))
    host.game = turns.missed(host.playing, card.turn)
    announce(host)


def end_practice(host: Host) -> None:
    host.say(cards.practice_over(host.settings.call))
    announce(host)


def _put_away(host: Host, *, guessed: bool) -> CardInPlay:
    card = replace(host.in_play, found=frozenset(host.in_play.secrets if guessed else ()))
    clock.clear_table(host)
    host.last_card = None if card.practice else card
    return card


def _move(host: Host, turn: turns.Turn, team: str) -> None:
    before = host.playing
    host.game = after = turns.guessed(before, turn, team, own_turn_only=host.settings.own_turn_only)
    if after.position.winner:
        host.say_and_print(rulings.game_over(team))
        host.say(rulings.summary(after), rulings.what_next(host.settings.call))
        return
    if before.square(team) == before.finish:
        host.say(rulings.takes_the_turn(team))
        announce(host)
        return
    roll = rulings.rolled(team, turns.next_roll(before, team), all_play=turn.all_play)
    host.say(roll, rulings.remark(before, after, team))
    if host.settings.wait_for_pieces:
        host.say(rulings.moved_to(team, after.square(team)))
        host.ask(rulings.MOVE_YOUR_PIECE, {Answer.READY + Answer.GO_ON: announce})
    else:
        announce(host, just_rolled=True)
