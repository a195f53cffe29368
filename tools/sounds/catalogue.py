"""Every sound by name."""

import zlib
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tools.sounds import elements, table, tunes, voices
from tools.sounds.master import master
from tools.sounds.synth import Chance, Wave

_EVENT = -9  # decibels
_VOICE = -13
_HANDLING = -16  # heard hundreds of times in a game, so kept in the background

RECIPES: dict[str, tuple[Callable[[Chance], Wave], float]] = {
    "card": (table.card, _HANDLING),
    "deal": (table.deal, _HANDLING),
    "slide": (table.slide, _HANDLING),
    "shuffle": (table.shuffle, _HANDLING),
    "step": (table.step, _HANDLING),
    "tick": (table.tick, _HANDLING),
    "click": (table.click, _HANDLING),
    "set": (table.set_down, _EVENT),
    "energy": (elements.energy, _EVENT),
    "void": (elements.void, _EVENT),
    "bolt": (elements.bolt, _EVENT),
    "shield": (elements.shield, _EVENT),
    "disaster-fire": (elements.fire, _EVENT),
    "disaster-air": (elements.air, _EVENT),
    "disaster-earth": (elements.earth, _EVENT),
    "disaster-water": (elements.water, _EVENT),
    "your-turn": (tunes.your_turn, _EVENT),
    "victory": (tunes.victory, _EVENT),
    "fight-won": (tunes.fight_won, _EVENT),
    "fight-lost": (tunes.fight_lost, _EVENT),
    "token-home": (tunes.token_home, _EVENT),
    "token-wrong": (tunes.token_wrong, _EVENT),
    "gamble": (tunes.gamble, _EVENT),
    "bust": (tunes.bust, _EVENT),
    "warning": (tunes.warning, _EVENT),
    "beep": (tunes.beep, _EVENT),
    **{
        f"voice-{rival}-{mood}": (partial(voices.utterance, voice, syllables), _VOICE)
        for rival, voice in voices.VOICES.items()
        for mood, syllables in (("pleased", voice.pleased), ("cross", voice.cross))
    },
}


def render(name: str) -> NDArray[np.uint8]:
    """Each sound is seeded by its name, so that changing one leaves the others alone."""
    recipe, decibels = RECIPES[name]
    return master(recipe(Chance(zlib.crc32(name.encode()))), decibels)
