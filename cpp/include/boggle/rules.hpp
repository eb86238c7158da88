#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "boggle/board.hpp"
#include "boggle/fault.hpp"
#include "boggle/spelling.hpp"

namespace boggle {

inline constexpr size_t kMaxWordLength = 64;
inline constexpr uint32_t kNoMaxLength = ~uint32_t{0};
// A word that earns more is a fault when it is scored.
inline constexpr uint32_t kMaxPoints = 1'000'000;

// Rules as a user gives them. Numbers are in decimal, since a host's may be of any size.
struct WrittenRules {
  using Entries = std::vector<std::pair<std::string, std::string>>;

  std::string min_length;
  Entries points;  // what words of each length and longer earn
  uint32_t points_per_further_letter = 0;
  std::optional<Entries> letter_points = {};  // in lower case and NFC
  std::u32string non_letters = {};            // as in `Notation`
  std::string max_length = {};                // empty for none
};

// With `letter_points`, a path earns the sum of its tiles, each times its letter bonus, times its
// word bonuses, plus the `points` for its length. Without, it earns those `points` times its word
// bonuses. A word earns its best path.
struct Rules {
  // What a tile is worth by the UTF-8 that it spells. With no entry, it is worth its letters'.
  using LetterPoints = std::vector<std::pair<std::string, uint32_t>>;

  // Three letters or more, for 1, 1, 2, 3, 5 and then 11 points.
  static Rules standard();
  static Result<Rules> read(const WrittenRules& written);

  // Spells `letter_points` as a dictionary spells its words. The entry of `e` beats that of `é`.
  void fold_letters(const Spelling& spelling);

  uint32_t min_length = 1;
  std::array<uint32_t, kMaxWordLength + 1> points = {};  // by length
  std::optional<LetterPoints> letter_points = {};
  bool cross_out = true;  // a word that two players wrote earns nothing
  uint32_t max_length = kNoMaxLength;
  Adjacency adjacency = {};
};

}  // namespace boggle
