"""The table while it waits for a choice."""

from dataclasses import replace

from remake.screens.eternal import layout, words
from remake.screens.eternal.intent import Intent
from remake.screens.eternal.pieces import Cloth
from remake.screens.eternal.scene import TableScene
from remake.screens.scenery import theme


def covered_scene(still: TableScene, *, by_finger: bool = False) -> TableScene:
    """On a shared screen, until the player asks to see their hand."""
    sitter = still.seating[still.state.player]
    said = still.messages._replace(note=f"Let {sitter.called} have the screen, and look away.")
    how = "Tap here to see your cards." if by_finger else "Click here, or press Space, to see your cards."
    cover = Cloth(layout.COVER.centre, f"For {sitter.called}’s eyes only", how)
    return replace(still, messages=said, lifted=(still.near,)).under(cover)


def waiting_scene(still: TableScene, intent: Intent) -> TableScene:
    state, called = still.state, still.seating.called
    told = words.exchanges(intent.view, called)
    instruction = "Click Play Set, or press Return." if intent.is_set else words.instruction(state, called)
    said = still.messages._replace(note=intent.refusal or told + instruction, scolding=bool(intent.refusal or told))
    scene = replace(still, messages=said, picked=intent.picked, dragged_to=intent.dragged_to)
    if len(intent.picked) > (state.phase in ("discard", "give")):
        return scene.under(theme.Tag(words.verdict(state, intent.cards), layout.VERDICT))
    return scene
