// Small pictures of buttons, for hints in text and for the touch controls. They are in the code, so
// that a pack of any age can show them.
#pragma once

#include <string_view>

namespace lintel::symbol {

/// Each is a square of this side, row by row: `#` is lit, `+` is dim and `.` is clear.
inline constexpr int side = 9;

// clang-format off
inline constexpr std::string_view left =
    "........."
    "....#...."
    "...##...."
    "..######."
    ".#######."
    "..######."
    "...##...."
    "....#...."
    ".........";
inline constexpr std::string_view up =
    "........."
    "....#...."
    "...###..."
    "..#####.."
    ".#######."
    "...###..."
    "...###..."
    "...###..."
    ".........";
inline constexpr std::string_view right =
    "........."
    "....#...."
    "....##..."
    ".######.."
    ".#######."
    ".######.."
    "....##..."
    "....#...."
    ".........";
inline constexpr std::string_view down =
    "........."
    "...###..."
    "...###..."
    "...###..."
    ".#######."
    "..#####.."
    "...###..."
    "....#...."
    ".........";
inline constexpr std::string_view sword =
    ".......##"
    "......###"
    ".....###."
    ".#..###.."
    ".#####..."
    "..###...."
    "..###...."
    ".##.##..."
    "##.......";
inline constexpr std::string_view check =
    "........."
    "........#"
    ".......##"
    "......##."
    "#....##.."
    "##..##..."
    ".####...."
    "..##....."
    ".........";
inline constexpr std::string_view jump =
    "....#...."
    "...###..."
    "..##.##.."
    ".##...##."
    "....#...."
    "...###..."
    "..##.##.."
    "........."
    "#########";
inline constexpr std::string_view bottle =
    "..#####.."
    "...#.#..."
    "...#.#..."
    "..#...#.."
    ".#.....#."
    ".#######."
    ".#######."
    ".#######."
    "..#####..";
inline constexpr std::string_view second_bottle =
    ".###..##."
    ".#.#....#"
    ".#.#...#."
    "#...#.#.."
    "#...#.###"
    "#####...."
    "#####...."
    "#####...."
    ".###.....";
inline constexpr std::string_view pause =
    "........."
    ".###.###."
    ".###.###."
    ".###.###."
    ".###.###."
    ".###.###."
    ".###.###."
    ".###.###."
    ".........";
inline constexpr std::string_view rewind =
    "........."
    "...#....#"
    "..##...##"
    ".###..###"
    "####.####"
    ".###..###"
    "..##...##"
    "...#....#"
    ".........";
inline constexpr std::string_view finger =
    "..##....."
    "..##....."
    "..##....."
    "..######."
    "#.#######"
    "#########"
    ".########"
    "..######."
    "...#####.";
inline constexpr std::string_view west =
    "...+++..."
    "...+.+..."
    "...+++..."
    "###...+++"
    "###...+.+"
    "###...+++"
    "...+++..."
    "...+.+..."
    "...+++...";
inline constexpr std::string_view north =
    "...###..."
    "...###..."
    "...###..."
    "+++...+++"
    "+.+...+.+"
    "+++...+++"
    "...+++..."
    "...+.+..."
    "...+++...";
inline constexpr std::string_view east =
    "...+++..."
    "...+.+..."
    "...+++..."
    "+++...###"
    "+.+...###"
    "+++...###"
    "...+++..."
    "...+.+..."
    "...+++...";
inline constexpr std::string_view south =
    "...+++..."
    "...+.+..."
    "...+++..."
    "+++...+++"
    "+.+...+.+"
    "+++...+++"
    "...###..."
    "...###..."
    "...###...";
inline constexpr std::string_view cross_left =
    "...+++..."
    "...+++..."
    "...+++..."
    "###++++++"
    "###++++++"
    "###++++++"
    "...+++..."
    "...+++..."
    "...+++...";
inline constexpr std::string_view cross_up =
    "...###..."
    "...###..."
    "...###..."
    "+++++++++"
    "+++++++++"
    "+++++++++"
    "...+++..."
    "...+++..."
    "...+++...";
inline constexpr std::string_view cross_right =
    "...+++..."
    "...+++..."
    "...+++..."
    "++++++###"
    "++++++###"
    "++++++###"
    "...+++..."
    "...+++..."
    "...+++...";
inline constexpr std::string_view cross_down =
    "...+++..."
    "...+++..."
    "...+++..."
    "+++++++++"
    "+++++++++"
    "+++++++++"
    "...###..."
    "...###..."
    "...###...";
// clang-format on

}  // namespace lintel::symbol
