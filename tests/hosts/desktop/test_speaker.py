"""Real sound output, recorded by OpenAL's back end that writes a file."""

import ctypes.util
import subprocess
import wave

import numpy as np
import pytest

from remake.resources import RESOURCES
from tests.rig.desktops import wait_for
from tests.rig.probe import Probe

HEADER = 68  # bytes; the wave module cannot read this kind


def samples_of(name, folder="sounds"):
    with wave.open(str(RESOURCES / folder / f"{name}.wav")) as file:
        data = file.readframes(file.getnframes())
        return np.frombuffer(data, np.uint8) - 128.0 if file.getsampwidth() == 1 else np.frombuffer(data, "<i2") / 256


def best_match(recording, sound):
    """How like the sound the most similar stretch of the recording is, from 0 to 1, and how loud."""
    size = len(recording) + len(sound)
    overlaps = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj(), size)
    start = np.argmax(overlaps[: len(recording)])
    stretch = recording[start : start + len(sound)]
    return overlaps[start] / max(np.linalg.norm(stretch) * np.linalg.norm(sound), 1), overlaps[start] / (sound @ sound)


class Recorder:
    def __init__(self, folder):
        if not ctypes.util.find_library("openal"):
            pytest.skip("recording sound needs OpenAL: apt install libopenal1")
        self.file, settings = folder / "output.wav", folder / "alsoft.conf"
        settings.write_text(f"frequency=22050\nchannels=stereo\nsample-type=int16\n[wave]\nfile={self.file}\n")
        self.environment = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave", "PYGLET_AUDIO": "openal"}

    def heard(self):
        return np.fromfile(self.file, "<i2", offset=HEADER)[::2].astype(float) if self._has_begun() else np.zeros(1)

    def _has_begun(self):
        return self.file.exists() and self.file.stat().st_size > 2 * HEADER


def test_sounds_reach_the_device_whole_and_at_their_volume(virtual_screen):
    recorder = Recorder(virtual_screen.folder)
    probe = Probe(virtual_screen, mute=False, environment=recorder.environment)

    def gain_of(name, volume):
        probe.ask(f"host.play_sound({name!r}, {volume})")
        wait_for(lambda: best_match(recorder.heard(), samples_of(name))[0] > 0.99, f"the sound {name}")
        return best_match(recorder.heard(), samples_of(name))[1]

    assert gain_of("beep", 0.25) / gain_of("step", 0.5) == pytest.approx(0.5, abs=0.05)
    assert best_match(recorder.heard(), samples_of("shuffle"))[0] < 0.5


def test_the_real_command_opens_with_the_title_music(virtual_screen):
    recorder, opening = Recorder(virtual_screen.folder), samples_of("title", "music")[22050:33075]
    virtual_screen.launch("--scale", 1, environment=recorder.environment)
    wait_for(lambda: best_match(recorder.heard(), opening)[0] > 0.99, "the title music")


@pytest.mark.parametrize("mute", [True, False], ids=["muted", "no device"])
def test_silence_needs_no_device_and_makes_no_complaint(virtual_screen, capfd, mute):
    recorder = Recorder(virtual_screen.folder)
    no_device = {"ALSOFT_DRIVERS": "none", "PYGLET_AUDIO": "openal"}
    probe = Probe(virtual_screen, mute=mute, environment=recorder.environment if mute else no_device)
    wait_for(lambda: probe.ask("host.play_sound('beep', 1) or application.ticks") > 30)
    probe.process.terminate()
    assert probe.process.wait() == 0
    assert not recorder.file.exists()
    assert capfd.readouterr().err == ""


def test_sounds_that_are_cut_short_leave_no_buffers_behind(virtual_screen):
    probe = Probe(virtual_screen, mute=False, environment=Recorder(virtual_screen.folder).environment)
    wait_for(lambda: probe.ask("host._speaker._media is not None"), "the sound device")
    is_buffer = "__import__('ctypes').CDLL('libopenal.so.1').alIsBuffer"

    def buffers_after(sounds):
        probe.ask(f"[host.play_sound('beep', 0.1) for _ in range({sounds})]")
        return probe.ask(f"sum(answer & 1 for answer in map({is_buffer}, range(1, 5000)))")

    assert 0 < buffers_after(100) > buffers_after(400) / 2


def probe_with_music(desktop, recorder, **pieces):
    for name, samples in pieces.items():
        with wave.open(str(desktop.folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, 22050, 0, "NONE", ""))
            file.writeframes(samples.astype("<i2").tobytes())
    probe = Probe(desktop, scale=1, mute=False, environment=recorder.environment)
    probe.ask("setattr(module('remake.hosts.desktop.music'), 'FOLDER', Path.cwd())")
    return probe


def noise(seed, length):
    return np.random.default_rng(seed).normal(0, 4000, length).round()


def test_music_loops_without_a_seam_and_goes_on_through_a_change_of_volume(virtual_screen):
    recorder, piece = Recorder(virtual_screen.folder), noise(1, 5003)
    probe = probe_with_music(virtual_screen, recorder, piece=piece)
    probe.ask("host.play_music('piece', 0.8)")
    wait_for(lambda: best_match(recorder.heard(), np.tile(piece, 4))[0] > 0.99, "four times round")
    probe.ask("host.play_music('piece', 0.2)")

    def rounds():
        heard = recorder.heard()
        heard = heard[np.flatnonzero(np.abs(heard) > 200)[0] :]
        return heard[: len(heard) // len(piece) * len(piece)].reshape(-1, len(piece))

    wait_for(lambda: rounds()[-1].std() / rounds()[1].std() == pytest.approx(0.25, abs=0.01), "the lower volume")
    assert np.corrcoef(rounds()[1], rounds()[-1])[0, 1] > 0.99


def test_a_piece_replaces_another_and_plays_once_however_often_it_is_asked_for(virtual_screen):
    recorder, piece, motif = Recorder(virtual_screen.folder), noise(1, 5003), noise(2, 44100)
    probe = probe_with_music(virtual_screen, recorder, piece=piece, motif=motif)
    probe.ask("host.play_music('missing', 1), host.play_music('piece', 1)")
    wait_for(lambda: best_match(recorder.heard(), piece)[0] > 0.99, "the piece")

    def has_fallen_silent():
        probe.ask("host.play_music('motif', 1, loop=False)")
        return np.abs(recorder.heard()[-22050:]).max() < 5

    wait_for(has_fallen_silent, "a second of silence")
    assert best_match(recorder.heard(), motif)[0] > 0.8  # its start is mixed with the piece, which fades


def test_sound_moves_to_another_output_when_its_own_is_removed(virtual_screen):
    folder = virtual_screen.folder
    virtual_screen.environment |= dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder))
    virtual_screen.environment |= {"PULSE_SERVER": f"unix:{folder}/pulse.socket", "ALSOFT_DRIVERS": "pulse"}
    modules = [f"native-protocol-unix socket={folder}/pulse.socket auth-anonymous=1"]
    modules += [f"null-sink sink_name={name} norewinds=1" for name in ("headphones", "speakers")]
    server = ("pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load=module-{module}" for module in modules))
    virtual_screen.start(*server, stderr=subprocess.DEVNULL)
    wait_for(lambda: "speakers" in virtual_screen.run("pactl", "list", "short", "sinks", check=False), "PulseAudio")
    virtual_screen.run("pactl", "set-default-sink", "headphones")
    probe = Probe(virtual_screen, scale=1, mute=False)
    wait_for(lambda: virtual_screen.run("pactl", "list", "short", "sink-inputs"), "the game to connect")

    virtual_screen.run("pactl", "unload-module", 1)  # the headphones
    recording = folder / "speakers.raw"
    with recording.open("wb") as file:
        virtual_screen.start("parec", "--device=speakers.monitor", "--format=s16le", "--latency-msec=50", stdout=file)

    def is_heard():
        probe.ask("host.play_sound('beep', 1)")
        return np.fromfile(recording, "<i2").max(initial=0) > 1000

    wait_for(is_heard, "the beep on the speakers")
