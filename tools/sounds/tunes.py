"""Fanfares, stings and signals. They keep to D, so that two that overlap still agree."""

from collections.abc import Callable

from tools.sounds.instruments import (
    BELL,
    CHIME,
    HARP,
    MARIMBA,
    STEEL,
    TIMPANI,
    brass,
    burst,
    choir,
    drum_roll,
    muted_trombone,
    strike,
    thump,
)
from tools.sounds.synth import (
    Chance,
    Cue,
    Wave,
    chord,
    decay,
    gate,
    glide,
    harmonics,
    layer,
    mix,
    pitch,
    reverb,
    run,
    wobble,
)


def your_turn(chance: Chance) -> Wave:
    """The title theme's rising fifth, as a doorbell."""
    notes = (layer(strike(CHIME, hertz, 0.6), 0.5 * strike(MARIMBA, hertz, 0.3)) for hertz in chord("D5 A5"))
    return reverb(chance, run(notes, 0.14), 0.4, 0.2)


def victory(chance: Chance) -> Wave:
    beat = 0.135
    drums = ((3, "D2"), (9, "G2"), (15, "A#2"), (18, "C3"), (21, "D2"), (23, "A2"), (25, "D2"))
    fanfare = mix(
        (0, 1, _play(brass, "A4/1 A4/1 A4/1 D5/3 A4/1 D5/1 F#5/1 G5/3 F#5/2 E5/1 F5/2 D5/1 G5/2 E5/1 A5/11", beat)),
        (3 * beat, 0.42, _play(brass, "F#4+A4/6 G4+B4/3 A4+C#5/3 F4+A#4/3 G4+C5/3 A4+D5+F#5/11", beat)),
        (3 * beat, 0.55, _play(brass, "D3/6 G3/3 A3/3 A#2/3 C3/3 D3/11", beat)),
        *((when * beat, 0.55, strike(TIMPANI, pitch(note), 0.8)) for when, note in drums),
        (15 * beat, 0.3, drum_roll(chance, 6 * beat)),
        (3 * beat, 0.35, burst(chance, 5500, 1)),
        (21 * beat, 0.6, burst(chance, 5500, 1.8)),
        (22 * beat, 0.25, run((strike(CHIME, hertz, 0.9) for hertz in chord("D6 F#6 A6 D7")), beat)),
    )
    return reverb(chance, fanfare, 1.1, 0.3)


def fight_won(chance: Chance) -> Wave:
    """Blades meet, and trumpets rise."""
    call = _play(brass, "F#4+A4/1 A4+D5/1 D4+A4+D5+F#5/5", 0.1)
    return reverb(chance, mix((0, 1, _clash(chance, 1320)), (0.13, 0.5, call)), 0.6, 0.25)


def fight_lost(chance: Chance) -> Wave:
    """A duller blow, and horns sink into the minor."""
    call = _play(brass, "F4+A3/1 E4+G3/1 D4+F3+D3/3", 0.17)
    blow = layer(_clash(chance, 620), thump(110, 0.25))
    return reverb(chance, mix((0, 0.8, blow), (0.15, 0.55, call), (0.49, 0.5, thump(75, 0.4))), 0.6, 0.25)


def token_home(chance: Chance) -> Wave:
    bells = _play(lambda hertz, _: strike(CHIME, hertz, 0.9), "A5/1 D6/1 F#6+A6+D6/1", 0.11)
    glow = layer(*(choir(chance, hertz, 0.9) for hertz in chord("D4 F#4 A4")))
    return reverb(
        chance, mix((0, 0.7, _arpeggio("D4 A4 D5 F#5", 0.055)), (0.22, 0.6, bells), (0.2, 0.3, glow)), 0.8, 0.3
    )


def token_wrong(chance: Chance) -> Wave:
    """A reedy "uh-oh"."""

    def reed(hertz: float, seconds: float) -> Wave:
        tone = harmonics(glide(seconds, hertz, hertz, hertz * 0.95), lambda n: (1 if n % 2 else 0.15) / n**1.2)
        return layer(0.6 * tone * gate(seconds, 0.012, seconds / 2), 0.6 * strike(MARIMBA, hertz, seconds))

    return reverb(chance, _play(reed, "F4/1 B3/2.2", 0.16), 0.35, 0.2)


def gamble(chance: Chance) -> Wave:
    """A drum roll under a chord that creeps upward and does not resolve."""
    strings = layer(
        *(harmonics(glide(1.15, hertz, hertz * 1.12), lambda n: n**-1.3) for hertz in chord("D3 G#3 F4 B4"))
    )
    shiver = strings * wobble(1.15, 12, 0.5) * gate(1.15, 0.9, 0.12)
    return reverb(chance, mix((0, 1, drum_roll(chance, 1.1)), (0, 0.2, shiver)), 0.4, 0.2)


def bust(chance: Chance) -> Wave:
    """Wah, wah, wah, waaah."""
    steps = run((muted_trombone(glide(0.2, hertz * 1.02, hertz), 0.2) for hertz in chord("F4 E4 D#4")), 0.21)
    last = glide(0.7, *chord("D4 D4 D4 C4")) * wobble(0.7, 6.5, 0.025)
    return reverb(chance, mix((0, 1, steps), (0.63, 1, muted_trombone(last, 0.7))), 0.4, 0.2)


def warning(chance: Chance) -> Wave:
    """A ship's bell, struck twice."""
    return reverb(chance, run((strike(BELL, pitch("A5"), seconds) for seconds in (0.5, 0.8)), 0.17), 0.4, 0.2)


def beep(chance: Chance) -> Wave:
    """The alert: one round, bright note."""
    tone = harmonics(glide(0.32, pitch("D5")), lambda n: (1 if n % 2 else 0.4) / n**1.6) * decay(0.32, 0.004) ** 0.6
    return reverb(chance, layer(tone, 0.4 * strike(MARIMBA, pitch("A5"), 0.15)), 0.2, 0.12)


def _play(instrument: Callable[[float, float], Wave], score: str, beat: float) -> Wave:
    """A score is notes and their beats, with + for a chord: "A4/1 D5+F#5/3"."""
    cues: list[Cue] = []
    when = 0.0
    for word in score.split():
        notes, beats = word.split("/")
        seconds = float(beats) * beat
        cues += [(when, 1, instrument(pitch(note), seconds)) for note in notes.split("+")]
        when += seconds
    return mix(*cues)


def _arpeggio(notes: str, gap: float) -> Wave:
    return run((strike(HARP, hertz, 0.9) for hertz in chord(notes)), gap)


def _clash(chance: Chance, hertz: float) -> Wave:
    return layer(0.45 * strike(STEEL, hertz, 0.45), burst(chance, hertz * 3, 0.08))
