from itertools import combinations, pairwise

import numpy as np
import pytest

from remake.core.seats import SEATS
from remake.resources import RESOURCES
from tests.tools.ears import RATE, above_9_khz, format_of, lost_on_a_laptop, loudest, read, true_peak
from tools.sounds.music import perform
from tools.sounds.score import Note, load_score, read_score, score_names
from tools.sounds.synth import semitone

FOLDER = RESOURCES / "music"
LOOPS = ["title", "table"]
MOTIFS = [f"victory-{element}" for element in SEATS]
every_piece = pytest.mark.parametrize("name", LOOPS + MOTIFS)
CLICK = 0.001
BAND = "beats 4\nvoice tune flute 1\nvoice bass bass 1\n"


def recording(name):
    return read(FOLDER / f"{name}.wav")


def tones_of(chord):
    root = semitone(f"{chord.name.rstrip('m')}0")
    return {(root + step) % 12 for step in (0, 3 if chord.name.endswith("m") else 4, 7)}


def strays(score):
    """Notes outside the harmony, other than short ones that are reached and left by step."""
    found = []
    for voice in score.voices:
        line = [note for note in score.notes if note.voice == voice and note.name != "x"]
        for place, note in enumerate(line):
            under = [c for c in score.chords if c.start < note.start + note.length and note.start < c.start + c.length]
            if any(semitone(note.name) % 12 not in tones_of(chord) for chord in under):
                steps = [abs(semitone(other.name) - semitone(note.name)) for other in line[place - 1 : place + 2]]
                if note.length > 0.5 or max(steps) > 4 or sorted(steps)[1] > 2:
                    found.append(note)
    return found


def parallels(score):
    """Beats at which a tune and the bass move together from one fifth or octave to another."""
    found = []
    bass = [note for note in score.notes if note.voice == "bass"]
    for voice in {"tune", "flute", "horn", "trumpet", "celesta"} & score.voices.keys():
        for notes in pairwise(note for note in score.notes if note.voice == voice):
            first, second = notes
            if first.start + first.length == second.start:
                low = [
                    semitone([b for b in bass if b.start <= when][-1].name)
                    for when in (second.start - 0.01, second.start)
                ]
                moves = semitone(second.name) - semitone(first.name), low[1] - low[0]
                if moves[0] == moves[1] != 0 and (semitone(second.name) - low[1]) % 12 in (0, 7):
                    found.append((voice, second.start))
    return found


def test_every_score_is_recorded_and_nothing_else():
    assert {path.stem for path in FOLDER.iterdir()} == set(score_names()) == {*LOOPS, *MOTIFS}


@every_piece
def test_every_note_belongs_to_its_chord_or_passes_by_step(name):
    assert strays(load_score(name)) == []


@every_piece
def test_no_tune_moves_in_fifths_or_octaves_with_the_bass(name):
    assert parallels(load_score(name)) == []


def test_the_harmony_checks_find_a_wrong_note_and_parallel_fifths():
    score = read_score(f"{BAND}chords | C | Dm\ntune | G4/4 | A4/2 B4\nbass | C3/4 | D3")
    assert strays(score) == [Note("tune", "B4", 6, 2)]
    assert parallels(score) == [("tune", 4)]


@every_piece
def test_a_piece_begins_and_ends_in_d(name):
    chords = load_score(name).chords
    assert chords[0].name == chords[-1].name == ("Dm" if name == "title" else "D")


def test_each_element_has_its_own_tune():
    tunes = [[note.name for note in load_score(name).notes[:8]] for name in MOTIFS]
    assert all(first != second for first, second in combinations(tunes, 2))


@every_piece
def test_the_committed_file_is_what_the_program_plays(name):
    assert format_of(FOLDER / f"{name}.wav") == (RATE, 16, 1)
    # Another machine's sines may round the other way.
    np.testing.assert_allclose(perform(load_score(name)) / 32768, recording(name), rtol=0, atol=1 / 2048)


@every_piece
def test_nothing_clips_or_clicks_and_a_laptop_can_play_it(name):
    samples = recording(name)
    assert true_peak(samples) < 0.97
    assert above_9_khz(samples)[RATE // 2 : -RATE // 2].max() < CLICK
    assert lost_on_a_laptop(samples) < 3


@pytest.mark.parametrize(("name", "decibels"), [("title", -14), ("table", -25), *((name, -12) for name in MOTIFS)])
def test_victories_are_loudest_and_the_table_lies_far_below_the_effects(name, decibels):
    assert loudest(recording(name), 3) == pytest.approx(decibels, abs=1.5)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_lasts_about_a_minute_and_has_no_seam(name):
    samples, score = recording(name), load_score(name)

    def click(cut):
        return above_9_khz(np.r_[samples[-RATE : len(samples) - cut], samples[:RATE]])[RATE:-RATE].max()

    assert 55 < len(samples) / RATE < 65
    assert len(samples) / RATE == pytest.approx(score.seconds(score.length), abs=1 / RATE)
    assert click(0) < CLICK < max(map(click, (10, 20, 30)))
    assert np.std(samples[-RATE // 10 :]) > np.std(samples) / 5  # no hole before it goes round


@pytest.mark.parametrize("name", MOTIFS)
def test_a_motif_starts_and_ends_at_rest(name):
    samples = recording(name)
    assert samples[0] == samples[-1] == 0
    assert 5 < len(samples) / RATE < 8


def test_lengths_hold_rests_are_silent_and_a_bar_can_repeat():
    score = read_score(f"{BAND}chords | C | C\ntune | C4+E4/1 - G4/2 | %")
    assert [note[1:] for note in score.notes] == [
        *(("C4", 0, 1), ("E4", 0, 1), ("G4", 2, 2)),
        *(("C4", 4, 1), ("E4", 4, 1), ("G4", 6, 2)),
    ]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("tune | C4/3", "bar 1 of tune has 3 beats, not 4"),
        ("tune | C4/4 | C4", "tune has 2 bars"),
        ("oboe | C4/4", "there is no voice 'oboe'"),
        ("swing 3", "'swing 3' is no setting"),
    ],
)
def test_a_slip_in_a_score_is_reported_with_its_line(line, complaint):
    with pytest.raises(ValueError, match=f"line 5: {complaint}"):
        read_score(f"{BAND}chords | C\n{line}")
