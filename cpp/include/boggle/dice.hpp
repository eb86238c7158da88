#pragma once

// Stored seeds depend on every detail of these draws: see "Seeds" in docs/limits.md.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "boggle/board.hpp"
#include "boggle/fault.hpp"

namespace boggle {

// A face's index in its set's list of distinct faces.
using Face = uint8_t;

struct Die {
  // Its faces that are not vowels, then those that are.
  std::array<std::vector<Face>, 2> faces;
  // By the number of vowels on the dice before it: the chance of a vowel, in 2^64ths.
  // The largest value means certainty.
  std::vector<uint64_t> vowel_chance;
};

inline constexpr size_t kMaxDice = 400;
inline constexpr size_t kMaxDistinctFaces = 255;

// Numbers in decimal, since a host's may be of any size.
using WrittenPair = std::pair<std::string, std::string>;

// Dice as a user gives them. Each face is a tile, in which `q` is a bare Q.
struct WrittenDice {
  std::vector<std::vector<std::string_view>> faces;
  std::optional<WrittenPair> shape = {};
  std::u32string vowels = {};
  std::u32string non_letters = {};  // as in `Notation`
  bool bare_q = false;              // each Qu gives way to a Q
};

struct DiceSet {
  static Result<DiceSet> read(const WrittenDice& written);

  // The dice as `roll` takes them, once a host has added the chances.
  std::vector<Die> by_kind() const;
  // The fewest and the most vowels that a roll can show.
  std::pair<uint32_t, uint32_t> vowel_range() const;
  MaybeFault check_vowels(const WrittenPair& bounds) const;

  Shape shape;
  Board faces;  // the distinct ones, as a row
  std::vector<bool> is_vowel;
  std::vector<std::vector<Face>> dice;
};

using SeedKey = std::array<uint64_t, 2>;

// Writes roll number `index` of a seed, a face for each die.
void roll(std::span<const Die> dice, const SeedKey& key, uint64_t index, Face* shown);

// Each text is as `Bonus::read` takes it.
Result<std::vector<Bonus>> read_bonuses(std::span<const std::string_view> texts);

// Puts each bonus on a different die of that roll, and none on a hole. `faces` is a board that has
// the set's distinct faces as its tiles. Writes an element of `placed` for each die.
MaybeFault place_bonuses(std::span<const Bonus> bonuses, const Board& faces,
                         std::span<const Face> shown, const SeedKey& key, uint64_t index,
                         Bonus* placed);

// Makes the board of a roll. `bonuses` has an element for each die, or none.
void lay_faces(const Board& faces, Shape shape, std::span<const Face> shown,
               std::span<const Bonus> bonuses, Board& board);

}  // namespace boggle
