"""The music of Lantern, dedicated to the public domain under CC0 1.0. synth.py renders it.

Everything is written in C major or C minor, and moved to its key by `Piece.transpose`.

tune    Bars divided by `|`. `A5:3` lasts three eighths, `A5` one; `r` is a rest.
chords  The same bars, each shared equally among its chords. `G/B` has B in the bass.
Style   One bar of equal steps for each backing voice: `-` holds and `.` rests.
        Harmony: 0 to 3 count up the chord. Bass: `b` is the bass note, `o` its octave, `3` and `5`
        the chord's third and fifth, `>` a step into the next bar. Drums: kick, snare and hat.
"""

from typing import NamedTuple


class Phrase(NamedTuple):
    tune: str
    chords: str


class Style(NamedTuple):
    harmony: str
    bass: str
    drums: str = "."


class Piece(NamedTuple):
    tempo: int  # Quarter notes a minute.
    transpose: int  # Semitones.
    form: list[tuple[Phrase, Style]]
    eighths: int = 8  # In a bar.
    minor: bool = False
    duty: float = 0.25  # Of the lead's pulse.
    decay: float = 0.5  # Seconds for a lead note to lose most of its level.
    echo: float = 0.22
    loops: bool = True


# The flame motif, sol do re LA sol | mi fa mi re: two small steps, a flare, and a settling.
FLAME = "G4 C5 D5:2 A5:3 G5 | E5:2 F5 E5 D5:4"
EMBER = "G4 C5 D5:2 Ab5:3 G5 | Eb5:2 F5 Eb5 D5:4"

THEME = Phrase(f"{FLAME} | C5 D5 E5:2 A4:3 C5 | F5:2 E5 C5 D5:3 r", "C F | C G | Am F | Dm G")
ANSWER = Phrase("G4 C5 D5:2 A5:3 B5 | C6:2 B5 A5 G5:2 E5:2 | F5:2 A5 F5 D5:2 E5 D5 | C5:6 r:2", "C F | Am Em | Dm G | C")
HOPE = Phrase("A5:3 G5 F5:2 C5:2 | G5:3 F5 E5:2 C5:2 | F5 E5 D5 E5 F#5:2 A5:2 | G5:4 F5:2 D5 B4", "F | C/E | Dm D7 | G G7")
HOME = Phrase("A5:2 C6:2 Ab5:3 F5 | G5:2 E5:2 C#5:2 E5:2 | F5:3 E5 D5:2 B4:2 | C5:6 r:2", "F Fm | C/E A7 | Dm G7 | C")

LANE = "G4 C5 D5 A5:2 G5 | E5:2 F5 E5:2 C5"
VILLAGE = Phrase(f"{LANE} | D5 E5 F5 A4:2 C5 | B4:2 C5 D5:2 r", "C F | C | Dm F | G")
VILLAGE_2 = Phrase(f"{LANE} | F5 A5 F5 D5 C5 B4 | C5:5 r", "C F | C Am | Dm G | C")
MARKET = Phrase(
    "E5:2 A5 A5 G5 E5 | G5:2 E5 B4:3 | C5:2 F5 F5 G5 A5 | G5:3 E5:2 r |"
    "F5:2 A5 D5 E5 F5 | E5:2 G5 C5 D5 E5 | F#5 E5 D5 A5:2 F#5 | G5:3 F5 D5 B4",
    "Am | Em | F | C | Dm | C/E Am | D7 | G G7",
)

KETTLE = "G4:2 C5:2 D5:2 | A5:4 G5:2"
HOUSE = Phrase(f"{KETTLE} | E5:3 F5 E5:2 | D5:5 r | C5:2 E5:2 C5:2 | A4:3 B4 C5:2 | F5:2 E5:2 C5:2 | D5:4 r:2",
               "C | F | C/E | G | Am | F | Dm7 | G")
HOUSE_2 = Phrase(f"{KETTLE} | E5:3 D5 B4:2 | C5:4 E5:2 | F5:3 E5 D5:2 | B4:2 E5:2 D5:2 | C5:5 r",
                 "C | F | E7 | Am | Dm | G7 | C")
EMBERS = Phrase("A4:2 C5:2 F5:2 | E5:4 C5:2 | Ab4:2 C5:2 F5:2 | E5:3 D5 C5:2 | B4:4 r:2", "F | C/E | Fm | C/G | G7")

STRIDE = "G4 C5 D5:2 A5:1.5 A5:.5 A5 G5 | E5 r:.5 E5:.5 F5 E5 D5:3 r"
FIELD = Phrase(f"{STRIDE} | E5:1.5 D5:.5 C5 E5 F5:1.5 G5:.5 A5 F5 | D5:2 Bb4 D5 G5:3 r", "C F | C G | Am F | Bb G")
FIELD_2 = Phrase(f"{STRIDE} | A5:1.5 B5:.5 C6 A5 G5 F5 E5 D5 | C5:2 E5 D5 C5:3 r", "C F | C G | F G7 | C")
HILLS = Phrase(
    "E5:3 A5 A5:2 G5 A5 | B5:3 G5 E5:4 | F5:3 A5 C6:2 B5 A5 | G5:6 r E5 |"
    "F5:3 E5 D5:2 A5:2 | G#5:3 E5 A5:2 C6:2 | A5:3 G5 F#5:2 D5:2 | G5:2 r G5 F5 D5 B4 A4",
    "Am | Em | F | C | Dm | E7 Am | F D7 | G G7",
)

CAVE = Phrase(f"{EMBER} | r:2 Eb5:2 C5:3 Ab4 | B4:5 r:3", "Cm Fm | Cm G | Ab Fm | G")
CAVE_2 = Phrase("G4 C5 D5:2 Ab5:3 Bb5 | G5:4 Eb5:3 r | F5:2 Db5:2 B4:2 D5:2 | C5:5 r:3", "Cm Fm | Eb Ab | Db G | Cm")
DRIPS = Phrase("r:2 C6 r Ab5 r Eb5:2 | r:2 Bb5 r G5 r Eb5:2 | r:2 Ab5 G5 F5:2 C5:2 | D5:5 r:3", "Ab | Eb/G | Fm | G")

STAIR = "G4 C5 D5 r Ab5 G5 | Eb5:2 F5 Eb5 D5:2"
TOWER = Phrase(f"{STAIR} | C5 Eb5 Ab5:2 G5 F5 | G5:2 D5:2 B4 r", "Cm Fm | Cm/Eb | Ab | G")
TOWER_2 = Phrase(f"{STAIR} | F5 Ab5 F5 D5 C5 B4 | C5:4 r:2", "Cm Fm | Cm/Eb | Fm G7 | Cm")
CLIMB = Phrase(
    "C5 F5 G5 Ab5:3 | D5 F5 Ab5 Bb5:3 | G5:3 F5 Eb5:2 | C6:3 Bb5 Ab5:2 |"
    "F5:2 Ab5:2 Db5:2 | C5 D5 F#5:2 A5:2 | G5:4 Eb5:2 | D5:2 F5:2 B4:2",
    "Fm | Bb7 | Eb | Ab | Db | D7 | Cm/G | G7",
)

WINGS = "G4:.5 C5:.5 D5 r D5 Ab5:3 G5 | Eb5 Eb5 F5 Eb5 D5:2 B4 D5"
BOSS = Phrase(f"{WINGS} | Eb5 C5 Eb5 Ab5 F5 Db5 F5 Ab5 | G5:.5 Ab5:.5 G5 F5 D5 B4:3 r", "Cm Fm | Cm G | Ab Db | G7")
BOSS_2 = Phrase(f"{WINGS} | C6:2 Bb5 Ab5 G5 F5 D5 B4 | C5 r Eb5 G5 C5:3 r", "Cm Fm | Cm G | Ab G7 | Cm")
MOTH = Phrase(
    "Bb4:2 Eb5:2 F5:4 | C6:6 Bb5:2 | G5:4 Ab5:2 G5:2 | F5:7 r |"
    "Ab5:3 G5 F5:4 | G5:3 F5 Eb5:4 | F#5:3 A5 C6:2 A5:2 | B5:2 G5 F5 D5 F5 D5 B4",
    "Eb Bb/D | Ab | Eb/G | Bb | Fm | Cm/Eb | D7 | G7",
)

FOUND = Phrase("G4:.5 C5:.5 D5 A5 B5 C6:4", "C G F G C C C C")

CALM = Style("01213121", "b--5b-5-")
BROAD = Style("02132132", "b--5b-3>", "k..hs..h")
LILT = Style(".12.21", "b-.b-5", "k.hs.h")
SKIP = Style("012321", "b-35->", "khhshh")
WALTZ = Style("..1-2-", "b---5-")
ROCKING = Style("0-2-1-", "b--35-")
MARCH = Style(".1.2.132", "b.5.b.5>", "k.h.s.hhk.k.s.h.")
OPEN = Style("0121321201213212", "b--5b-o>", "k.h.h.h.s.h.h.hh")
DEEP = Style("0..2.1..", "b---b--5", "......h.")
CLOCK = Style("020312", "b-.b.5", "k.h.h.")
WINDING = Style("012321012321", "b-3-5>", "k.hsh.")
FLURRY = Style("0212021202120212", "bbobbbo>", "k.h.s.hkk.h.s.hs")
SOARING = Style("0123012301230123", "b-5ob-5>", "k.h.h.hks.h.h.hh")

PIECES = {
    "title": Piece(88, 2, [(THEME, CALM), (ANSWER, CALM), (HOPE, BROAD), (ANSWER, BROAD)], echo=0.28),
    "village": Piece(112, 0, [(VILLAGE, LILT), (VILLAGE_2, LILT), (MARKET, SKIP), (VILLAGE_2, LILT)], eighths=6, decay=0.3),
    "house": Piece(108, -3, [(HOUSE, WALTZ), (HOUSE_2, WALTZ), (EMBERS, ROCKING)], eighths=6, duty=0.5, decay=0.3),
    "field": Piece(132, 2, [(FIELD, MARCH), (FIELD_2, MARCH), (HILLS, OPEN), (FIELD_2, MARCH)]),
    "cave": Piece(72, -3, [(CAVE, DEEP), (CAVE_2, DEEP), (DRIPS, DEEP)], minor=True, duty=0.5, decay=0.35, echo=0.42),
    "tower": Piece(104, -1, [(TOWER, CLOCK), (TOWER_2, CLOCK), (CLIMB, WINDING), (TOWER_2, CLOCK)],
                   eighths=6, minor=True, duty=0.125, echo=0.32),
    "boss": Piece(156, 2, [(BOSS, FLURRY), (BOSS_2, FLURRY), (MOTH, SOARING), (BOSS_2, FLURRY)], minor=True, echo=0.16),
    "ending": Piece(76, 0, [(THEME, CALM), (ANSWER, CALM), (HOPE, BROAD), (HOME, CALM)], duty=0.375, decay=0.8, echo=0.3),
    "fanfare": Piece(150, 2, [(FOUND, Style("12233---", "bbbbb---", "k.ssk..."))], echo=0.15, loops=False),
}
