import wave

import numpy as np
import pytest

from remake.resources import RESOURCES
from tools.sounds.__main__ import main
from tools.sounds.master import master

FOLDER = RESOURCES / "sounds"
RATE = 22050
FREQUENT = ["step", "tick", "card", "deal"]
HANDLING = [*FREQUENT, "slide", "shuffle"]
EVENTS = [
    *("energy", "fight-won", "fight-lost", "void", "token-home", "token-wrong", "bolt", "shield"),
    *("disaster-fire", "disaster-air", "disaster-earth", "disaster-water", "title", "victory", "beep"),
    *("set", "gamble", "bust", "warning"),
]
every_sound = pytest.mark.parametrize("name", HANDLING + EVENTS)
CLICK = 1  # level; rounding to eight bits alone leaves about half of this


def levels(name, folder=FOLDER):
    """The samples, from -128 to 127."""
    with wave.open(str(folder / f"{name}.wav")) as sound:
        return np.frombuffer(sound.readframes(sound.getnframes()), np.uint8) - 128.0


def through(samples, response):
    """Filtered, with silence before and after, as it is played."""
    padded = np.pad(samples, RATE // 4)
    return np.fft.irfft(np.fft.rfft(padded) * response(np.fft.rfftfreq(len(padded), 1 / RATE)))


def splatter(samples):
    """The peak above 9 kHz. No sound is made that high, but a break in a wave reaches every frequency."""
    return np.abs(through(samples, lambda hertz: np.clip((hertz - 9000) / 500, 0, 1))).max()


def k_weighting(hertz):
    """The two filters of ITU-R BS.1770, whose coefficients are for 48 kHz."""
    z = np.exp(2j * np.pi * hertz / 48000)
    shelf = np.polyval([1.53512486, -2.69169619, 1.19839281], z) / np.polyval([1, -1.69065929, 0.73248077], z)
    return shelf * np.polyval([1, -2, 1], z) / np.polyval([1, -1.99004745, 0.99007225], z)


def loudness(samples):
    """The loudest tenth of a second, in decibels of full scale."""
    energy = np.cumsum(through(samples / 128, k_weighting) ** 2)
    window = RATE // 10
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def test_the_folder_holds_these_sounds_and_no_others():
    assert {path.stem for path in FOLDER.glob("*.wav")} == {*HANDLING, *EVENTS}


@every_sound
def test_the_format_is_22_khz_8_bit_mono(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as sound:
        assert (sound.getframerate(), sound.getsampwidth(), sound.getnchannels()) == (RATE, 1, 1)


@every_sound
def test_nothing_clips_even_between_the_samples(name):
    samples = levels(name)
    resampled = 4 * np.fft.irfft(np.fft.rfft(samples), 4 * len(samples))
    assert np.abs(resampled).max() < 127


def test_a_sound_too_peaky_for_its_loudness_is_refused():
    with pytest.raises(ValueError, match="would clip"):
        master(np.hanning(20), -14)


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
    samples = levels("title")
    stray = samples.copy()
    stray[RATE] += 10
    assert splatter(stray) > CLICK
    assert splatter(samples[: samples.argmax()]) > CLICK


@every_sound
def test_there_is_no_dc(name):
    assert abs(levels(name).mean()) < 0.25


@pytest.mark.parametrize(("names", "decibels"), [(EVENTS, -14), (HANDLING, -20)], ids=["events", "handling"])
def test_loudness_is_even_and_handling_sounds_are_softer(names, decibels):
    assert {name: loudness(levels(name)) for name in names} == pytest.approx(dict.fromkeys(names, decibels), abs=1)


@pytest.mark.parametrize("name", FREQUENT)
def test_the_sounds_heard_most_are_short(name):
    assert len(levels(name)) < 0.16 * RATE


def test_the_committed_files_are_what_the_program_makes(tmp_path):
    main(["--out", str(tmp_path)])
    assert {path.stem for path in tmp_path.iterdir()} == {*HANDLING, *EVENTS}
    for name in HANDLING + EVENTS:  # another machine's sines may round the other way
        np.testing.assert_allclose(levels(name, tmp_path), levels(name), rtol=0, atol=1, err_msg=name)


def test_a_folder_that_cannot_be_made_is_reported(tmp_path, capsys):
    (tmp_path / "taken").touch()
    with pytest.raises(SystemExit) as stop:
        main(["--out", str(tmp_path / "taken")])
    assert stop.value.code == 1
    assert "taken" in capsys.readouterr().err
