"""The music of Brolly, dedicated to the public domain under CC0 1.0. score.py explains the notation. Needs oggenc.

Usage: python3 tools/music/brolly.py
"""

from pathlib import Path

from score import Phrase, Piece, Style
from synth import write

OUTPUT = Path(__file__).resolve().parents[2] / "games/brolly/music"

# The drip motif: two separate drops, and then a trickle.
DRIP = "E5 r G5 r A5 G5 E5 C5 | D5:1.5 F5:.5 Bb5 A5 F5:3 r"
PUDDLE = Phrase(f"{DRIP} | E5 r G5 r C6 G5 A5 G5 | D5:2 B4 D5 G5:3 r", "C | Bb | C | G")
PUDDLE_2 = Phrase(f"{DRIP} | A5 r F5 A5 G5 F5 D5 B4 | C5:2 E5 D5 C5:3 r", "C | Bb | F G | C")
CLOUDS = Phrase("A5:3 G5 F5 r C5 F5 | G5:3 F5 E5 r C5 E5 | F5 r Ab5 r C6:2 Bb5 Ab5 | G5:2 D5 F5 B4:3 r", "F | C/E | Fm | G7")

DUST = "C5:1.5 C5:.5 Eb5 F5 G5:3 r | A5:1.5 G5:.5 F5 Eb5 F5:3 r"
TRAIL = Phrase(f"{DUST} | G5:1.5 G5:.5 Bb5 G5 Eb5:2 C5 Eb5 | D5:2 Bb4 D5 F5:3 r", "Cm | F | Eb | Bb")
TRAIL_2 = Phrase(f"{DUST} | Ab5 G5 F5 Eb5 D5 F5 D5 Bb4 | C5:5 r:3", "Cm | F | Ab Bb | Cm")
MESA = Phrase("Eb5 r Ab5 r C6:3 Bb5 | Bb5:2 G5 F5 Eb5:3 r | F5 r Ab5 r C6:2 Bb5 Ab5 | G5:3 D5 B4:3 r", "Ab | Eb | Fm | G")

VAULT = Phrase("Eb5 r G5 r C6 r | Bb5:2 F5 D5:3 | Eb5 r Ab5 r C6 r | B5:2 G5 D5:3", "Cm | Bb | Ab | G")
VAULT_2 = Phrase("G5 r Eb5 r C5 r | F5:2 Ab5 Db5:3 | D5 F5 G5 B4:2 D5 | C5:4 r:2", "Cm | Db | G7 | Cm")
RIPPLES = Phrase("r:2 C6 Ab5 F5 r | r:2 Bb5 G5 Eb5 r | r:2 Ab5 F5 Db5 r | D5:4 r:2", "Fm | Eb | Db | G")

SIMMER = "G5:.5 F#5:.5 G5 Eb5 C5 G5:.5 F#5:.5 G5 C6 r | Ab5:.5 G5:.5 Ab5 F5 Db5 Ab5:3 r"
BOIL = Phrase(f"{SIMMER} | G5:.5 F#5:.5 G5 D5 B4 F5:.5 E5:.5 F5 D5 B4 | C5 Eb5 G5 Eb5 D5:3 r", "Cm | Db | G7 | Cm G")
BOIL_2 = Phrase(f"{SIMMER} | B5 Ab5 G5 F5 D5 F5 D5 B4 | C5 r G5 r C5:2 r:2", "Cm | Db | G7 | Cm")
WHISTLE = Phrase("C5 r F5 r Ab5:4 | D5 r F5 r Bb5:4 | Eb5 r Ab5 r C6:4 | B5 C6 B5 C6 B5 G5 F5 D5", "Fm | Bb | Ab | G7")

PATTER = Style("0.2.1.3.0.2.3.1.", "b--5--b-")
SHOWER = Style("0213021302130213", "b--5--o>", "k..h..h.s..h..h.")
AMBLE = Style("..1..2.1", "b--5--b-", "k..h..s.")
GALLOP = Style("0.120.120.120.13", "b.5.b.5>", "k.hhs.hhk.hhs.hh")
HOLLOW = Style("0..2..", "b----5", "....h.")
POLKA = Style(".1.2.1.2", "b.5.b.5>", "kskskshs")
ROLLING = Style("0123321001233210", "bobobob>", "k.hhs.hhk.hks.ss")

PIECES = {
    "rain": Piece(96, 0, [(PUDDLE, PATTER), (PUDDLE_2, PATTER), (CLOUDS, SHOWER), (PUDDLE_2, SHOWER)], duty=0.5, decay=0.2, echo=0.36),
    "village": Piece(116, -4, [(PUDDLE, AMBLE), (PUDDLE_2, AMBLE), (CLOUDS, AMBLE), (PUDDLE_2, AMBLE)], duty=0.375, decay=0.14),
    "gulch": Piece(124, -3, [(TRAIL, GALLOP), (TRAIL_2, GALLOP), (MESA, SHOWER), (TRAIL_2, GALLOP)], minor=True, duty=0.125, echo=0.3),
    "cistern": Piece(76, 1, [(VAULT, HOLLOW), (RIPPLES, HOLLOW), (VAULT_2, HOLLOW)], eighths=6, minor=True, duty=0.5, decay=0.12, echo=0.46),
    "kettle": Piece(164, -1, [(BOIL, POLKA), (BOIL_2, POLKA), (WHISTLE, ROLLING), (BOIL_2, ROLLING)], minor=True, decay=0.2, echo=0.14),
}

if __name__ == "__main__":
    for name, piece in PIECES.items():
        write(piece, OUTPUT / f"{name}.ogg")
