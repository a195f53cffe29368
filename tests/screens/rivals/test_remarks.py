from functools import cache
from itertools import pairwise

import pytest

from remake.core.chance import Odds
from remake.core.game import View
from remake.core.seats import ALL_SEEING, PUBLIC, SEATS
from remake.match import Match
from remake.players import computer
from remake.players.rivals import RIVALS, rival_at
from remake.rules import GAMES, rules_of
from remake.rules.eternal.events import Asked, SetPlayed, WentOut
from remake.rules.eternity.cards import Disaster
from remake.rules.eternity.events import DisasterStruck, Fought, TokenReturned
from remake.rules.eternity.state import Pawn, Token
from remake.screens.rivals.faces import Mood
from remake.screens.rivals.occasions import Occasion
from remake.screens.rivals.remarks import Conversation, lines_of, witness_of
from remake.screens.rivals.speech import room_for_words
from remake.screens.scenery.renderer import STRIP
from remake.toolbox.graphics.fonts import GENEVA_12

CAST = {seat: rival_at(seat, "offensive") for seat in SEATS[1:]}
every_game = pytest.mark.parametrize(("game", "seed"), [(game, seed) for game in GAMES for seed in (1, 2)])


@cache
def played(game, seed):
    match = Match.new(game, SEATS, seed, options=rules_of(game).presets.get("Skirmish"))
    player = computer(game, "offensive:1", seed)
    while not match.winners:
        match.play(player.choose(match.view(match.player)))
    return match


def reactions(game, *events):
    """To the last event: each seat's strongest."""
    witness = witness_of(game, Match.new(game, SEATS, 1).view(PUBLIC))
    *_, last = [list(witness.see(event)) for event in events]
    return {seat: (occasion.name, other) for seat, occasion, other in reversed(last)}


def fight(attacker, defender, sectors=10, landed_on=1, prize=None):
    winner = Pawn(attacker if landed_on <= sectors else defender)
    return Fought(0, Pawn(attacker), 4, Pawn(defender), sectors, landed_on, winner, prize)


def homecoming(seat, element, score):
    return TokenReturned(0, Pawn(seat), 0, Token(element, True), score, 4, Odds(1, 1))


@pytest.mark.parametrize(
    ("events", "air", "fire"),
    [
        ([fight("air", "fire")], "WINS_FIGHT", "BEATEN"),
        ([fight("air", "fire", landed_on=11)], "BEATEN", "WINS_FIGHT"),
        ([fight("air", "fire", prize=Token(None))], "STEALS", "ROBBED"),
        ([fight("air", "fire", sectors=7)], "LONG_SHOT", "UPSET"),
        ([fight("air", "fire", sectors=13, landed_on=14)], "UPSET", "LONG_SHOT"),
        ([fight("fire", "air"), fight("air", "fire")], "REVENGE", "BEATEN"),
        ([fight("earth", "air"), fight("air", "fire")], "WINS_FIGHT", "BEATEN"),
        ([fight("fire", "air"), fight("fire", "air")], "BEATEN_AGAIN", "WINS_FIGHT"),
    ],
)
def test_both_sides_know_what_kind_of_fight_it_was(events, air, fire):
    assert reactions("eternity", *events) == {"air": (air, "fire"), "fire": (fire, "air")}


def test_a_disaster_startles_its_victims_and_pleases_its_own_element():
    felt = reactions("eternity", DisasterStruck(Disaster("water"), (4, 5), ()))
    assert felt == {"air": ("SWEPT", "air"), "water": ("SPARED", "water")}
    assert reactions("eternity", DisasterStruck(Disaster("water"), (), ())) == {}


def test_only_the_last_token_but_one_alarms_the_table():
    assert reactions("eternity", homecoming("air", "air", 2)) == {"air": ("SCORES", "air")}
    assert reactions("eternity", homecoming("air", "fire", 3)) == {"air": ("WRONG_TOKEN", "air")}
    alarmed = reactions("eternity", homecoming("air", "air", 3))
    assert alarmed == dict.fromkeys(SEATS, ("THREATENED", "air")) | {"air": ("NEARLY_WINS", "air")}


@pytest.mark.parametrize(
    ("events", "air"),
    [
        ([Asked("air", "fire", "3", None)], "MISSES"),
        ([Asked("air", "fire", "3", "?")], "TAKES_CARD"),
        ([Asked("fire", "air", "3", "?")], "LOSES_CARD"),
        ([Asked("fire", "air", "3", "?")] * 2, "PESTERED"),
        ([Asked("fire", "air", "3", "?"), Asked("air", "fire", "3", "?")], "TAKES_BACK"),
        ([SetPlayed("air", "123456", 10)], "BIG_SET"),
        ([SetPlayed("fire", "123456", 10)], "ENVIES"),
        ([SetPlayed("fire", "123", 1), SetPlayed("air", "1234", 3)], "TAKES_LEAD"),
        ([SetPlayed("fire", "1234", 3), SetPlayed("air", "1234", 3)], None),
        ([WentOut("air", "")], "BUST"),
        ([WentOut("fire", "")], "SEES_BUST"),
        ([WentOut("air", ""), WentOut("fire", "")], None),
    ],
)
def test_what_a_rival_notices_at_cards(events, air):
    assert reactions("eternal", *events).get("air", [None])[0] == air


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.key)
def test_a_rival_has_words_for_every_occasion_and_they_fit_the_strip(rival):
    lines = lines_of(rival)
    assert lines.keys() == {occasion.key for occasion in Occasion}
    spoken = [line.replace("{other}", "Limpet") for each in lines.values() for line in each]
    assert [line for line in spoken if "{" in line or GENEVA_12.width(line) > room_for_words(STRIP)] == []


def test_no_two_lines_are_the_same():
    lines = [line for rival in RIVALS for each in lines_of(rival).values() for line in each]
    assert len(set(lines)) == len(lines)


@every_game
def test_rivals_speak_seldom_and_never_repeat_a_line(game, seed):
    view = played(game, seed).view("fire")
    conversation, turns = Conversation(game, CAST, View("fire", view.state, (), ())), []
    witness = witness_of(game, view)
    for count, event in enumerate(view.events, 1):
        list(witness.see(event))
        conversation.follow(View("fire", view.state, view.events[:count], ()))
        turns += [witness.turn] * (len(conversation.remarks) - len(turns))
    assert len(turns) >= 2
    assert min(later - earlier for earlier, later in pairwise(turns)) >= witness.PAUSE
    assert len({remark.line for remark in conversation.remarks}) == len(turns)
    assert {remark.rival for remark in conversation.remarks} <= set(CAST.values())


@every_game
def test_words_and_moods_are_the_same_whatever_a_table_can_see(game, seed):
    heard = [Conversation(game, CAST, played(game, seed).view(seat)) for seat in (PUBLIC, ALL_SEEING, *SEATS)]
    assert len({(*each.remarks, *map(each.mood_of, SEATS)) for each in heard}) == 1


def test_games_do_not_all_open_with_the_same_words():
    greetings = {
        Conversation(game, CAST, played(game, seed).view(PUBLIC)).remarks[0] for game in GAMES for seed in (1, 2)
    }
    assert len(greetings) > 1
    assert {remark.occasion for remark in greetings} == {Occasion.GREETING}


def test_a_mood_lasts_a_round():
    view = played("eternity", 1).view(PUBLIC)
    draws = [view.events[0]] * len(SEATS)

    def mood_after(*events):
        return Conversation("eternity", CAST, View(PUBLIC, view.state, events, ())).mood_of("air")

    assert mood_after(fight("fire", "air"), *draws[1:]) is Mood.CROSS
    assert mood_after(fight("fire", "air"), *draws) is Mood.CALM


def test_the_last_word_is_the_winners_or_else_a_losers():
    conversation = Conversation("eternal", CAST, played("eternal", 1).view(PUBLIC))
    assert conversation.last_word(("earth",))[:2] == (CAST["earth"], Occasion.VICTORY)
    assert conversation.last_word(("fire",))[1::2] == (Occasion.DEFEAT, "fire")
