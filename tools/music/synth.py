"""Checks score.py and renders it to games/lantern/music. Needs oggenc.

Usage: python3 tools/music/synth.py [PIECE...]
"""

import math
import random
import subprocess
import sys
from array import array
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from score import PIECES, Piece

OUTPUT = Path(__file__).resolve().parents[2] / "games/lantern/music"
RATE = 32000
TABLE = 2048
RMS, PEAK = 10 ** (-24 / 20), 10 ** (-6 / 20)  # The effects in assets/sounds average -22 dBFS.
MARGIN = RATE // 4  # Keeps the loop points clear of the file's ends, where Vorbis is least exact.
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
MAJOR, MINOR = (0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 10)


class Voice(NamedTuple):
    duty: float | None  # None is a triangle.
    level: float
    decay: float
    sustain: float
    vibrato: float = 0


class Chord(NamedTuple):
    tones: list[int]  # Pitch classes, root first.
    bass: int


def pitch_class(name: str) -> tuple[int, str]:
    """Splits "Ab5" into 8 and "5"."""
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return (LETTERS[name[0]] + accidental) % 12, name[1 + abs(accidental):]


def parse_chord(name: str) -> Chord:
    symbol, _, bass = name.partition("/")
    root, quality = pitch_class(symbol)
    return Chord([(root + step) % 12 for step in CHORDS[quality]], pitch_class(bass)[0] if bass else root)


def melody(bar: str, chords: list[Chord], eighths: int) -> list[tuple[float, float, int]]:
    """A bar's notes as (start, length, MIDI pitch). A long note, or one on a chord change, must be in its chord."""
    notes, at, span = [], 0.0, eighths / len(chords)
    for word in bar.split():
        name, _, written = word.partition(":")
        length = float(written or 1)
        if name != "r" and at < eighths:
            tone, octave = pitch_class(name)
            if (at % span == 0 or length > 2) and tone not in chords[int(at / span)].tones:
                raise ValueError(f"{word} is not in its chord: {bar}")
            notes.append((at, length, 12 * (int(octave) + 1) + tone))
        at += length
    if at != eighths:
        raise ValueError(f"{at:g} eighths, not {eighths}: {bar}")
    return notes


def steps(pattern: str, eighths: int) -> Iterator[tuple[float, float, str]]:
    """A pattern's notes as (start, length, symbol)."""
    step = eighths / len(pattern)
    for i, symbol in enumerate(pattern):
        if symbol not in ".-":
            yield i * step, (len(pattern) - i - len(pattern[i + 1:].lstrip("-"))) * step, symbol


def above(floor: int, tone: int) -> int:
    return floor + (tone - floor) % 12


def bass_pitch(symbol: str, chord: Chord, following: Chord, minor: bool) -> int:
    if symbol == ">":  # A neighbour of the next bass note: from this chord if it has one, or else from the scale.
        goal = above(40, following.bass)
        near = [goal - 1, goal + 1, goal + 2, goal - 2]
        return next(p for tones in (chord.tones, MINOR if minor else MAJOR) for p in near if p % 12 in tones)
    tone = {"3": chord.tones[1], "5": chord.tones[2]}.get(symbol, chord.bass)
    return above(40, tone) + (12 if symbol == "o" else 0)


@cache
def wavetable(duty: float | None, hertz: float) -> list[float]:
    """One cycle, summed from the harmonics below 7 kHz and rolled off from 3 kHz."""
    partials = []
    for k in range(1, min(40, int(7000 / hertz)) + 1):
        size = k % 2 / k**2 if duty is None else math.sin(math.pi * k * duty) / k
        partials.append((k, size / math.hypot(1, (k * hertz / 3000) ** 2)))
    cycle = [sum(size * math.cos(math.tau * k * i / TABLE) for k, size in partials) for i in range(TABLE)]
    rms = math.hypot(*cycle) / math.sqrt(TABLE)
    return [x / rms for x in cycle]


@cache
def note(voice: Voice, pitch: int, seconds: float) -> "array[float]":
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    table, phase, held = wavetable(voice.duty, hertz), 0.0, seconds * 0.9
    samples = array("f")
    for i in range(int((held + 0.07) * RATE)):
        t = i / RATE
        gate = min(1, t / 0.005, (held + 0.07 - t) / 0.07)
        level = voice.sustain + (1 - voice.sustain) * math.exp(-t / voice.decay)
        samples.append(table[int(phase * TABLE) % TABLE] * gate * level * voice.level)
        wobble = voice.vibrato * min(1, (t - 0.18) * 4) * math.sin(math.tau * 5.4 * t) if t > 0.18 else 0
        phase += hertz * (1 + wobble) / RATE
    return samples


@cache
def drum(symbol: str) -> "array[float]":
    decay, hiss, brightness, thump, hertz = {
        "k": (0.045, 0.3, 0.08, 1.7, 60), "s": (0.04, 2.4, 0.3, 0.5, 170), "h": (0.012, 1.0, 0.55, 0.0, 0)}[symbol]
    noise, first, second, samples = random.Random(1), 0.0, 0.0, array("f")
    for i in range(int(decay * 7 * RATE)):
        t = i / RATE
        first += brightness * (noise.uniform(-1, 1) - first)
        second += brightness * (first - second)
        body = math.sin(math.tau * hertz * (t + 0.025 * (1 - math.exp(-t / 0.02))))
        samples.append((hiss * second + thump * body) * min(1, t / 0.001) * math.exp(-t / decay))
    return samples


def render(piece: Piece) -> list[float]:
    """One pass of the piece. In a loop, tails and echoes wrap round to the start."""
    bars = [(tune, [parse_chord(name) for name in chords.split()], style) for phrase, style in piece.form
            for tune, chords in zip(phrase.tune.split("|"), phrase.chords.split("|"), strict=True)]
    eighth = 30 / piece.tempo
    size = round((len(bars) * piece.eighths * eighth + (0 if piece.loops else 0.4)) * RATE)
    lead, harmony, bass = Voice(piece.duty, 1, piece.decay, 0.35, 0.007), Voice(0.375, 0.5, 0.14, 0.25), Voice(None, 0.75, 0.3, 0.55)
    pulses, rhythm = [0.0] * size, [0.0] * size

    def play(track: list[float], at: float, samples: "array[float]") -> None:
        for i, x in enumerate(samples, round(at * eighth * RATE)):
            track[i % size] += x

    for number, (tune, chords, style) in enumerate(bars):
        start, span = number * piece.eighths, piece.eighths / len(chords)
        following = bars[(number + 1) % len(bars)][1][0]
        for at, length, pitch in melody(tune, chords, piece.eighths):
            play(pulses, start + at, note(lead, pitch + piece.transpose, length * eighth))
        for at, length, symbol in steps(style.harmony, piece.eighths):
            tones = chords[int(at / span)].tones[-3:]  # A seventh chord leaves its root to the bass.
            voicing = sorted(above(53, tone) + octave for tone in tones for octave in (0, 12))
            play(pulses, start + at, note(harmony, voicing[int(symbol)] + piece.transpose, length * eighth))
        for at, length, symbol in steps(style.bass, piece.eighths):
            pitch = bass_pitch(symbol, chords[int(at / span)], following, piece.minor)
            play(rhythm, start + at, note(bass, pitch + piece.transpose, length * eighth))
        for at, _, symbol in steps(style.drums, piece.eighths):
            play(rhythm, start + at, drum(symbol))

    mix = [a + b for a, b in zip(pulses, rhythm)]
    for repeat in (1, 2):
        delay, level = round(repeat * eighth * RATE), piece.echo**repeat
        late = (pulses[-delay:] if piece.loops else [0.0] * delay) + pulses[:-delay]
        mix = [a + level * b for a, b in zip(mix, late)]
    gain = min(RMS / math.sqrt(sum(x * x for x in mix) / size), PEAK / max(abs(value) for value in mix))
    return [x * gain for x in mix]


def write(piece: Piece, path: Path) -> None:
    samples, comments = render(piece), ["LICENSE=CC0-1.0"]
    if piece.loops:
        comments += [f"LOOPSTART={MARGIN}", f"LOOPLENGTH={len(samples)}"]
        samples += samples[:2 * MARGIN]
    for i in range(160):
        samples[i] *= i / 160
        samples[-1 - i] *= i / 160
    command = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", f"--raw-endianness={int(sys.byteorder == 'big')}",
               "--quality=-0.6", "--serial=1", *(f"--comment={c}" for c in comments), "-o", str(path), "-"]
    subprocess.run(command, input=array("h", (round(x * 32767) for x in samples)).tobytes(), check=True)


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PIECES):
        sys.exit(f"{__doc__}Pieces: {', '.join(PIECES)}")
    for chosen in sys.argv[1:] or PIECES:
        write(PIECES[chosen], OUTPUT / f"{chosen}.ogg")
