#!/usr/bin/env python3
"""Synthesises the built-in effects into assets/sounds. Every run writes the same bytes."""

import math
import random
import struct
import wave
from collections.abc import Sequence
from itertools import accumulate, zip_longest
from pathlib import Path

RATE = 16000
LOUDNESS = 0.13  # The RMS of an effect's loudest 50 ms, which leaves room for several at once.
PEAK = 0.6

Signal = list[float]
Timbre = Sequence[float]  # The strength of each harmonic.

SINE: Timbre = (1,)
TRIANGLE: Timbre = (1, 0, -1 / 9, 0, 1 / 25, 0, -1 / 49)
SQUARE: Timbre = (1, 0, 0.3, 0, 0.15, 0, 0.08, 0, 0.04)
PULSE: Timbre = (0.8, 0.55, 0.25, 0, -0.12, -0.12, -0.06)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def glide(points: Sequence[float], count: int) -> Signal:
    """Frequencies that pass through `points`, evenly in pitch."""
    ends = [*points, points[-1]]
    places = (divmod(at / count * (len(points) - 1), 1) for at in range(count))
    return [ends[int(leg)] * (ends[int(leg) + 1] / ends[int(leg)]) ** part for leg, part in places]


def shaped(signal: Signal, gain: float, attack: float, decay: float) -> Signal:
    """Rises for `attack` seconds, then dies away to nothing; sooner for a greater `decay`."""
    last = len(signal) - 1
    return [
        value * gain * min(1, at / frames(attack), (last - at) / frames(0.006))
        * math.pow(1 - at / last, decay)
        for at, value in enumerate(signal)
    ]


def tone(timbre: Timbre, seconds: float, *hertz: float, gain: float = 1, attack: float = 0.003,
         decay: float = 1, warble: float = 0) -> Signal:
    pitches = [
        pitch * (1 + warble * math.sin(math.tau * 22 * at / RATE))
        for at, pitch in enumerate(glide(hertz, frames(seconds)))
    ]
    # Harmonics fade out below half the rate, past which they would fold back out of tune.
    signal = [
        sum(strength * min(1, max(0, (0.45 * RATE - n * pitch) / 1500))
            * math.sin(math.tau * n * cycles / RATE) for n, strength in enumerate(timbre, 1))
        for pitch, cycles in zip(pitches, accumulate(pitches))
    ]
    return shaped(signal, gain, attack, decay)


def noise(seconds: float, *hertz: float, gain: float = 1, attack: float = 0.003, decay: float = 1,
          focus: float = 1.2) -> Signal:
    """White noise through a moving band, which is narrower for a greater `focus`."""
    dice = random.Random(round(sum(hertz)))
    band = low = 0.0
    signal = []
    for centre in glide(hertz, frames(seconds)):
        # A state-variable filter, with trapezoidal steps to be stable at any frequency.
        step = math.tan(math.pi * centre / RATE)
        output = (band + step * (2 * dice.random() - 1 - low)) / (1 + step * (step + 1 / focus))
        band, low = 2 * output - band, low + 2 * step * output
        signal.append(output / math.sqrt(step * focus))
    return shaped(signal, gain, attack, decay)


def after(seconds: float, signal: Signal) -> Signal:
    return [0.0] * frames(seconds) + signal


def layers(*signals: Signal) -> Signal:
    return [sum(values) for values in zip_longest(*signals, fillvalue=0.0)]


def notes(timbre: Timbre, spacing: float, ring: float, *keys: int) -> Signal:
    """MIDI notes, one every `spacing` seconds. The last rings for `ring`."""
    lengths = [spacing * 1.3] * (len(keys) - 1) + [ring]
    return layers(*(
        after(at * spacing, tone(timbre, length, 440 * 2 ** ((key - 69) / 12)))
        for at, (key, length) in enumerate(zip(keys, lengths))
    ))


def effects() -> dict[str, Signal]:
    return {
        "sword": noise(0.14, 900, 3400, 1800, attack=0.035, focus=2.5),
        "spin": noise(0.36, 700, 2600, 1000, 3000, 1200, 3400, attack=0.04, decay=0.6, focus=4),
        "hit": layers(tone(SQUARE, 0.1, 440, 130), noise(0.05, 2400, 900)),
        "hurt": layers(tone(PULSE, 0.2, 520, 600, 210, warble=0.08), noise(0.05, 1400, 700)),
        "die": layers(notes(PULSE, 0.1, 0.3, 74, 69, 70, 65, 62),
                      after(0.4, tone(TRIANGLE, 0.3, 147, gain=0.6))),
        "defeat": layers(tone(SQUARE, 0.16, 300, 760, 150, gain=0.6),
                         after(0.04, noise(0.2, 2600, 500, attack=0.02, decay=1.4))),
        "jump": tone(SQUARE, 0.13, 260, 350, 640, decay=0.7),
        "land": layers(tone(TRIANGLE, 0.08, 210, 85), noise(0.05, 800, 400, gain=0.6)),
        "splash": layers(noise(0.3, 900, 3000, 2200, attack=0.012, decay=1.8),
                         tone(SINE, 0.06, 260, 620, gain=0.5),
                         after(0.12, tone(SINE, 0.04, 650, 1200, gain=0.25)),
                         after(0.2, tone(SINE, 0.04, 850, 1500, gain=0.15))),
        "fall": tone(TRIANGLE, 0.45, 1150, 720, 240, attack=0.015, decay=0.7, warble=0.025),
        "lift": tone(PULSE, 0.13, 190, 215, 380, attack=0.025, decay=0.5),
        "throw": layers(noise(0.15, 2100, 600, attack=0.025, focus=2.5),
                        tone(TRIANGLE, 0.11, 520, 270, gain=0.35)),
        "smash": layers(noise(0.2, 3000, 1300, decay=2.2), tone(TRIANGLE, 0.06, 280, 120),
                        after(0.05, tone(SINE, 0.05, 2150, gain=0.3)),
                        after(0.1, tone(SINE, 0.05, 2830, gain=0.2)),
                        after(0.16, tone(SINE, 0.05, 1790, gain=0.14))),
        "cut": layers(noise(0.05, 4400, 2800), after(0.04, noise(0.1, 3600, 2000, gain=0.6))),
        "pickup": notes(SQUARE, 0.04, 0.11, 79, 86, 88),
        "chest": layers(notes(PULSE, 0.075, 0.28, 67, 74, 72, 79, 81),
                        after(0.3, tone(TRIANGLE, 0.28, 349.2, gain=0.5))),
        "unlock": layers(noise(0.025, 2900, focus=4), after(0.06, noise(0.03, 1900, focus=4)),
                         after(0.1, tone(TRIANGLE, 0.13, 1175, gain=0.6))),
        "switch": layers(noise(0.015, 2500), notes(SQUARE, 0.045, 0.05, 57, 69)),
        "gate": layers(*(after(0.045 * at, tone(PULSE, 0.04, 135 + 12 * at, gain=0.6))
                         for at in range(5)),
                       noise(0.26, 450, 800, gain=0.4, attack=0.02, decay=0.4),
                       after(0.23, tone(SQUARE, 0.1, 170, 80))),
        "door": layers(tone(PULSE, 0.11, 170, 250, gain=0.45, attack=0.03, warble=0.05),
                       after(0.11, tone(TRIANGLE, 0.1, 190, 100)),
                       after(0.11, noise(0.05, 700, 400, gain=0.6))),
        "shoot": layers(tone(PULSE, 0.11, 980, 420, 340, decay=1.4),
                        noise(0.08, 3200, 2000, gain=0.4)),
        "blast": layers(noise(0.5, 1500, 330, 160, 110, decay=1.6, focus=0.8),
                        tone(TRIANGLE, 0.28, 140, 48, gain=0.6)),
        "push": layers(noise(0.22, 330, 460, 300, attack=0.025, decay=0.4, focus=2),
                       tone(PULSE, 0.22, 88, 80, gain=0.3, attack=0.025, decay=0.4, warble=0.1)),
        "text": tone(TRIANGLE, 0.028, 740, decay=0.6),
        "move": tone(SQUARE, 0.045, 587),
        "confirm": notes(SQUARE, 0.055, 0.1, 74, 81),
        "cancel": notes(SQUARE, 0.055, 0.09, 69, 62),
    }


# In decibels. What is heard often is quieter, and so is hiss, which sounds loud for its RMS.
TRIMS = {"text": -9, "move": -6, "confirm": -3, "cancel": -3, "land": -3, "push": -3, "jump": -2,
         "sword": -2, "spin": -2, "cut": -4, "blast": 3}


def levelled(signal: Signal, trim: float) -> Signal:
    window = frames(0.05)
    energy = [0.0, *accumulate(value * value for value in signal + [0.0] * window)]
    loudest = math.sqrt(max(end - start for start, end in zip(energy, energy[window:])) / window)
    gain = min(LOUDNESS * 10 ** (trim / 20) / loudest, PEAK / max(abs(value) for value in signal))
    return [value * gain for value in signal]


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(v * 32767) for v in signal)))


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "assets" / "sounds"
    folder.mkdir(exist_ok=True)
    for name, signal in effects().items():
        write(folder / f"{name}.wav", levelled(signal, TRIMS.get(name, 0)))


if __name__ == "__main__":
    main()
