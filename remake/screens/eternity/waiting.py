"""The table while it waits for a choice: what can be chosen, and what the pointer is on."""

from dataclasses import replace
from functools import partial

from remake.core.seats import Namer
from remake.rules.eternity.actions import PASS, Move, parse
from remake.rules.eternity.board import VOID
from remake.screens.eternity import layout, words
from remake.screens.eternity.choices import spot_of
from remake.screens.eternity.intent import Intent
from remake.screens.eternity.pieces import art, draw_pawn, place_of, token_of
from remake.screens.eternity.scene import Halos, TableScene
from remake.screens.eternity.trails import planned_trail
from remake.screens.scenery import theme
from remake.screens.scenery.sprites import Painter, Sprite
from remake.toolbox.graphics.geometry import Point


def waiting_scene(still: TableScene, intent: Intent, pointer: Point | None, *, hinting: bool) -> TableScene:
    """The rivals' trails make way for hints."""
    state, considered = intent.state, _considered(intent, pointer)
    said = still.messages._replace(
        note=intent.refusal or _instruction(intent, still.seating.name_of), scolding=bool(intent.refusal)
    )
    trails = tuple(planned_trail(state, move.origin, move.target) for move in considered)
    past = () if hinting else still.trails
    scene = replace(still, messages=said, halos=_halos(intent, considered), trails=past + trails)
    scene = scene.under(*(Sprite(art("cross"), centre) for centre in intent.crosses().values()))
    if intent.focus:
        aside = layout.BESIDE_PASS if intent.focus == PASS else None
        scene = scene.under(Sprite(art("pointer"), aside or spot_of(state, intent.focus)))
    if intent.dragging and intent.origin and pointer:
        number, pawn = words.mover(state, intent.origin)
        held = partial(draw_pawn, pawn=pawn, token=token_of(pawn, state), centre=pointer)
        scene = replace(scene, lifted=(number,)).under(held)
    return scene.under(*_odds(intent, considered))


def _considered(intent: Intent, pointer: Point | None) -> list[Move]:
    """The moves to the landing, or of the pawn, that the pointer or the keyboard is on."""
    if intent.focus:
        return [move] if isinstance(move := parse(intent.focus), Move) else []
    place = intent.place_at(pointer) if pointer else None
    found = [move for move in intent.open_moves if place in (move.origin, move.target)]
    return found or (intent.open_moves if intent.target else [])


def _instruction(intent: Intent, name: Namer) -> str:
    if intent.focus:
        return f"{words.describe_action(intent.state, intent.focus, name)}? Press Return."
    return "Which pawn? Click it." if intent.target else words.instruction(intent.state)


def _halos(intent: Intent, considered: list[Move]) -> Halos:
    state = intent.state
    if state.phase == "token":
        return (("halo-void", layout.CENTRE),)
    if state.phase == "energy":
        return tuple(("halo", spot_of(state, action)) for action in intent.legal)
    chosen = {intent.origin, *(move.origin for move in considered)}
    movers = {move.origin: words.mover(state, move.origin) for move in intent.moves}
    return tuple(
        ("halo-chosen" if origin in chosen else "halo", place_of(state.board, pawn, number))
        for origin, (number, pawn) in movers.items()
        if origin in chosen or not intent.target
    )


def _odds(intent: Intent, considered: list[Move]) -> list[Painter]:
    """Over the defender, or over each attacker if several could reach it."""
    state = intent.state
    attacks = [move for move in considered if move.target != VOID and state.pawn_on(move.target)]
    tags: list[Painter] = []
    for move in attacks:
        number, pawn = words.mover(state, move.origin)
        is_alone = sum(other.target == move.target for other in attacks) == 1
        spot = layout.space_centre(state.board, move.target) if is_alone else place_of(state.board, pawn, number)
        tags.append(theme.Tag(f"{words.fight_chance(state, move.origin, move.target)}% to win", spot.moved(0, -26)))
    return tags
