"""Synthesises Brolly's effects into games/brolly/sounds. Every run writes the same bytes."""

from pathlib import Path

from make_sounds import PULSE, SINE, TRIANGLE, Signal, after, layers, levelled, noise, notes, tone, write


def effects() -> dict[str, tuple[Signal, float]]:
    """Each effect, and its trim in decibels."""
    return {
        "squirt": (layers(tone(SINE, 0.08, 420, 620, 1400), noise(0.06, 2600, 3600, gain=0.25)), -5),
        "spread": (layers(noise(0.1, 500, 1500, attack=0.04, focus=2), after(0.07, tone(TRIANGLE, 0.07, 190, 110))), -3),
        "boing": (tone(TRIANGLE, 0.22, 170, 480, 400, warble=0.12), 0),
        "glide": (noise(0.5, 500, 1300, 800, attack=0.12, focus=3), -5),
        "hiss": (noise(0.35, 5200, 3600, attack=0.015, decay=1.5, focus=2), -6),
        "clang": (layers(*(tone(SINE, 0.4, hertz, gain=400 / hertz, decay=3) for hertz in (410, 1090, 1530, 2470))), -1),
        "whistle": (layers(tone(SINE, 0.7, 1100, 1650, 1760, attack=0.2, decay=0.4, warble=0.012), noise(0.7, 3000, gain=0.2)), -6),
        "bloom": (notes(TRIANGLE, 0.07, 0.3, 76, 79, 81, 88), -1),
        "thunder": (layers(noise(1.6, 700, 160, 110, 70, decay=1.4, focus=0.7), after(0.25, noise(1.0, 240, 80, gain=0.6))), 3),
        "croak": (tone(PULSE, 0.05, 200, 260, warble=0.15), -9),
        "chirp": (tone(SINE, 0.04, 760, 980), -10),
    }


if __name__ == "__main__":
    for name, (signal, trim) in effects().items():
        write(Path(__file__).resolve().parent.parent / "games/brolly/sounds" / f"{name}.wav", levelled(signal, trim))
