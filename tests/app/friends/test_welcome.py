"""What a guest is told on arriving, the name that they give, and what the players say to each other."""

import pytest

from remake import Match
from remake.players.rivals import rival_at
from remake.rules import GAMES
from remake.screens.friends.talk import BREATH_TICKS, BUBBLE_TICKS
from remake.screens.friends.welcome import NEWS_TICKS, rules_in_brief
from remake.screens.help.window import HelpWindow
from remake.session.guest_names import give_name, may_give_name
from remake.toolbox.describer import all_parts
from remake.toolbox.events import Key
from tests.app.friends.games import advice, play_out, short_game
from tools.browsers.guest import Guest, party_at


@pytest.fixture
def party():
    """Air starts, Ann plays Fire at the host's screen, and a computer plays Water."""
    match = short_game(seats=["air", "fire", "water"], players={"water": "average:1"}, names={"fire": "Ann"})
    return party_at(match, "air")


def words(user):
    """All that its page's text says."""
    user.run()
    return " | ".join(part.name for part in all_parts(user.desktop.describe()))


def is_offered(user, label):
    return any(item.text == label and item.enabled() for menu in user.desktop.menus for item in menu.items)


def call(guest, name):
    guest.click("Your Name…")
    guest.type(name)
    guest.press(Key.RETURN)


def test_the_welcome_names_the_element_and_keeps_nobody_from_playing(party):
    guest = Guest(party, "air")
    guest.run_until(lambda: guest.screen.is_waiting)
    assert "Welcome to Eternal! You play Air." in words(guest)
    guest.press("d")
    assert party.session.match.actions == ["draw deck"]
    assert "Welcome" not in words(guest)
    assert not is_offered(guest, "Your Name…")
    assert "Welcome" not in words(Guest(party, "air"))


def test_a_click_on_the_note_leaves_the_keys_with_the_table(party):
    guest = Guest(party, "air")
    guest.run_until(lambda: guest.screen.is_waiting)
    guest.click(guest.desktop.floaters[0].rect.origin.moved(3, 3))
    guest.click("Close")
    assert (guest.desktop.floaters, party.session.match.actions) == ((), [])
    guest.press("d")
    assert party.session.match.actions == ["draw deck"]


def test_an_onlooker_s_welcome_goes_by_itself(party):
    onlooker = Guest(party, None)
    assert "You are watching" in words(onlooker)
    assert not any(is_offered(onlooker, label) for label in ("Your Name…", "Hello!"))
    onlooker.run(NEWS_TICKS)
    assert "You are watching" not in words(onlooker)


def test_a_name_reaches_every_table_and_the_record_as_a_guest_s_own(party):
    guest, onlooker = Guest(party, "air"), Guest(party, None)
    call(guest, " Zoë  B ")
    assert "The others see you as Zoë B." in words(guest)
    onlooker.run()
    assert onlooker.screen.renderer.seating["air"].name == "Zoë B"
    assert Match.from_text(party.session.match.to_text()).notes.guest_names == {"air": "Zoë B"}


@pytest.mark.parametrize("name", ["Ann", "ANN ", "A\u200bnn", "Ａnn", "fire", "You", rival_at("water", "average").name])
def test_a_name_that_means_somebody_else_is_refused(party, name):
    with pytest.raises(ValueError, match="somebody else"):
        give_name(party.session, "air", name)
    assert party.session.match.notes.guest_names == {}


def test_the_dialog_says_why_and_stays_open(party):
    guest = Guest(party, "air")
    call(guest, "ann")
    assert "“ann” means somebody else at this table" in words(guest)


def test_the_host_s_name_for_a_seat_stays_the_host_s_until_the_guest_changes_it():
    session = party_at(short_game(names={"air": "Zoë"}), "air").session
    for name, noted in (("Zoë", {}), ("Zed", {"air": "Zed"}), ("", {})):
        give_name(session, "air", name)
        assert session.match.notes.guest_names == noted


def test_only_the_guest_s_own_action_ends_the_naming(party):
    session = party.session
    session.hand_over("air", "average:1")
    session.let_computer_act()
    assert not may_give_name(session.match, "air")
    session.hand_over("air", "human")
    assert may_give_name(session.match, "air")
    session.play(advice(session.match))
    with pytest.raises(ValueError, match="before your first move"):
        give_name(session, "air", "Zoë")


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_in_brief_name_any_house_rules_and_lead_to_the_help(game):
    guest = Guest(party_at(short_game(game), "air"), "air")
    guest.click("Rules in Brief")
    assert len(rules_in_brief(game)) == 3
    assert all(point in guest.texts()[-1] for point in (*rules_in_brief(game), "has house rules"))
    guest.click("All the Rules")
    assert isinstance(guest.front, HelpWindow)


def test_a_guest_is_told_when_a_computer_has_their_seat_and_when_it_is_theirs_again(party):
    guest = Guest(party, "air")
    party.session.play("draw deck")
    party.session.hand_over("air", "average:2")
    for each in (guest, Guest(party, "air")):
        assert "A computer plays Air for you." in words(each)
    party.session.hand_over("air", "human")
    assert "You play Air again." in words(guest)


def test_so_they_are_behind_the_help(party):
    guest = Guest(party, "air")
    guest.press("/", command=True)
    party.session.hand_over("air", "average:2")
    assert "A computer plays Air for you." in words(guest)


def test_the_tab_s_title_tells_of_a_rematch_that_is_asked_for(party):
    play_out(party.session)
    guest, onlooker = Guest(party, "air"), Guest(party, None)
    party.agree_to_rematch(["fire"])
    assert guest.told("title")[-1]["text"] == "● Play again? Eternal: Air"
    assert onlooker.told("title")[-1]["text"] == "Eternal: Watching"


def test_a_phrase_is_shown_to_all_for_a_while_and_leaves_no_mark_on_the_game(party):
    guest, onlooker = Guest(party, "air"), Guest(party, None)
    play_out(party.session)
    record = party.session.match.to_text()
    guest.choose("Say", "Good game!")
    assert ("You: “Good game!”" in words(guest), "Air: “Good game!”" in words(onlooker)) == (True, True)
    assert "Air: “Good game!”" not in words(Guest(party, None))
    onlooker.run(BUBBLE_TICKS)
    assert "Air: “Good game!”" not in words(onlooker)
    assert party.session.match.to_text() == record


def test_a_speaker_must_draw_breath_and_can_be_turned_off(party):
    guest, onlooker = Guest(party, "air"), Guest(party, None)
    onlooker.choose("Say", "Show What Others Say")
    guest.choose("Say", "Hello!")
    assert not is_offered(guest, "Oops!")
    assert "Air: “Hello!”" not in words(onlooker)
    guest.run(BREATH_TICKS)
    guest.choose("Say", "Oops!")
    assert ("You: “Oops!”" in words(guest), "You: “Hello!”" in words(guest)) == (True, False)


def test_the_owner_speaks_and_hears_too_but_only_with_friends(launch):
    owner = launch()
    owner.sit_down(short_game())
    assert "Say" not in [menu.title for menu in owner.desktop.menus]
    owner.host(short_game(names={"fire": "Ann"}), "air")
    owner.press(Key.RETURN)
    guest = Guest(owner.hosting.party, "air")
    owner.choose("Say", "Good luck!")
    assert "Ann: “Good luck!”" in words(guest)
    guest.choose("Say", "Thank you!")
    assert "Air: “Thank you!”" in words(owner)
    owner.close()
    assert not owner.desktop.floaters


def test_you_stands_at_one_s_own_seat_alone(party):
    for seat, expected in (("air", ["air"]), (None, [])):
        seating = Guest(party, seat).screen.renderer.seating
        assert [sitter.seat for sitter in seating if "you" in sitter.subtitle] == expected


def test_play_with_friends_leads_from_the_title_to_the_links(launch):
    owner = launch()
    owner.click("Play with Friends")
    owner.click("Eternal…")
    owner.press(Key.RETURN)
    assert owner.hosting.session.match.setup.game == "eternal"
    assert (owner.hosting.session.owners_seats, owner.hosting.session.linked_seats) == (["fire"], ["air"])
