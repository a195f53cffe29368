import numpy as np
import pytest

from remake.players.rivals import RIVALS
from remake.resources import RESOURCES
from remake.screens.rivals.faces import Mood
from remake.screens.rivals.speech import voice_of
from tests.tools.ears import RATE, above_9_khz, format_of, lost_on_a_laptop, loudest, read, true_peak
from tools.sounds.__main__ import main
from tools.sounds.master import master

FOLDER = RESOURCES / "sounds"
FREQUENT = ["step", "tick", "card", "deal", "click"]
HANDLING = [*FREQUENT, "slide", "shuffle"]
EVENTS = [
    *("energy", "fight-won", "fight-lost", "void", "token-home", "token-wrong", "bolt", "shield"),
    *("disaster-fire", "disaster-air", "disaster-earth", "disaster-water", "your-turn", "victory", "beep"),
    *("set", "gamble", "bust", "warning"),
]
VOICES = sorted({voice_of(rival, mood) for rival in RIVALS for mood in Mood})
every_sound = pytest.mark.parametrize("name", HANDLING + EVENTS + VOICES)
CLICK = 1  # level; rounding to eight bits alone leaves about half of this


def levels(name, folder=FOLDER):
    """The samples, from -128 to 127."""
    return 128 * read(folder / f"{name}.wav")


def splatter(samples):
    return above_9_khz(samples).max()


def test_the_folder_holds_these_sounds_and_no_others():
    assert {path.stem for path in FOLDER.glob("*.wav")} == {*HANDLING, *EVENTS, *VOICES}


@every_sound
def test_the_format_is_22_khz_8_bit_mono(name):
    assert format_of(FOLDER / f"{name}.wav") == (RATE, 8, 1)


@every_sound
def test_nothing_clips_even_between_the_samples(name):
    assert true_peak(levels(name)) < 127


def test_events_peak_near_full_scale_as_the_periods_did():
    assert np.median([np.abs(levels(name)).max() for name in EVENTS]) > 115


def test_a_laptop_plays_nearly_all_of_the_earthquake():
    assert lost_on_a_laptop(levels("disaster-earth")) < 1.5


def test_a_sound_too_peaky_for_its_loudness_is_refused():
    with pytest.raises(ValueError, match="would clip"):
        master(np.hanning(20), -9)


@every_sound
def test_a_sound_starts_and_ends_at_rest(name):
    samples = levels(name)
    assert samples[0] == samples[-1] == 0
    assert np.abs([*samples[:8], *samples[-8:]]).max() <= 1


@every_sound
def test_a_sound_is_heard_at_once(name):
    assert np.abs(levels(name)[: RATE // 10]).max() >= 4


@every_sound
def test_there_is_no_click_inside(name):
    assert splatter(levels(name)) < CLICK


def test_the_click_measure_finds_a_splice_and_a_stray_sample():
    samples = levels("victory")
    stray = samples.copy()
    stray[RATE] += 10
    assert splatter(stray) > CLICK
    assert splatter(samples[: samples.argmax()]) > CLICK


@every_sound
def test_there_is_no_dc(name):
    assert abs(levels(name).mean()) < 0.25


@pytest.mark.parametrize(
    ("names", "decibels"), [(EVENTS, -9), (VOICES, -13), (HANDLING, -16)], ids=["events", "voices", "handling"]
)
def test_loudness_is_even_and_handling_sounds_are_softer(names, decibels):
    assert {name: loudest(levels(name) / 128, 0.1) for name in names} == pytest.approx(
        dict.fromkeys(names, decibels), abs=1
    )


@pytest.mark.parametrize("name", FREQUENT)
def test_the_sounds_heard_most_are_short(name):
    assert len(levels(name)) < 0.16 * RATE


@pytest.mark.parametrize("name", VOICES)
def test_a_voice_is_brief_and_a_laptop_can_play_it(name):
    assert len(levels(name)) < 0.9 * RATE
    assert lost_on_a_laptop(levels(name)) < 4


def test_the_committed_files_are_what_the_program_makes(tmp_path):
    main(["--out", str(tmp_path), "--only", "sounds"])
    folder = tmp_path / "sounds"
    assert {path.stem for path in folder.iterdir()} == {*HANDLING, *EVENTS, *VOICES}
    for name in HANDLING + EVENTS + VOICES:  # another machine's sines may round the other way
        np.testing.assert_allclose(levels(name, folder), levels(name), rtol=0, atol=1, err_msg=name)


def test_a_folder_that_cannot_be_made_is_reported(tmp_path, capsys):
    (tmp_path / "taken").touch()
    with pytest.raises(SystemExit) as stop:
        main(["--out", str(tmp_path / "taken")])
    assert stop.value.code == 1
    assert "taken" in capsys.readouterr().err
