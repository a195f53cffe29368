import numpy as np
from PIL import Image

from tools.gallery.dialogs import dialogs
from tools.gallery.references import REFERENCES, references
from tools.gallery.tour import pictures


def test_the_reference_frames_look_as_they_were_approved(tmp_path):
    """After a change that was meant, study the gallery and run it with --approve."""
    frames = dict(pictures(references))
    assert set(frames) == {path.stem for path in REFERENCES.glob("*.png")}
    for name, frame in frames.items():
        frame.save(tmp_path / f"{name}.png", compress_level=1)
        with Image.open(REFERENCES / f"{name}.png") as approved:
            assert np.array_equal(np.asarray(frame), np.asarray(approved)), f"see {tmp_path / name}.png"


def test_the_tour_of_the_dialogs_shows_something_new_at_each_stop():
    frames = [frame.tobytes() for _, frame in pictures(dialogs)]
    assert len(set(frames)) == len(frames) >= 20
