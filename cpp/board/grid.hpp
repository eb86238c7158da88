#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "board/frame.hpp"
#include "boggle/board.hpp"
#include "boggle/words.hpp"
#include "words/alphabet.hpp"

namespace boggle {

// One way to spell a special tile.
struct Reading {
  uint32_t start;  // in the grid's pool of letters
  uint16_t length;
  bool only_starts;
  bool only_ends;
};

// A board in the letters of one alphabet, as the searches take it.
//
// A tile is plain, which is one letter or a hole, or it is special and has a list of readings: Qu
// has one, and a wild tile has one for each letter. There is no other kind of
// tile. A reading with a letter outside the alphabet is left out, and a tile with none is a hole.
class Grid {
 public:
  // A Letter, or the number of a special tile, of which Qu is always the first.
  using Tile = uint32_t;
  static constexpr Tile kQu = kNoLetter + 1;

  // It reuses its memory, and borrows the board's bonuses.
  void assign(const Board& board, const Alphabet& alphabet, Adjacency adjacency);

  Shape shape() const { return shape_; }
  Adjacency adjacency() const { return adjacency_; }
  Frame frame() const { return {shape_, adjacency_}; }
  Cell size() const { return static_cast<Cell>(tiles_.size()); }
  Position position(Cell cell) const {
    return {static_cast<int32_t>(cell / shape_.columns),
            static_cast<int32_t>(cell % shape_.columns)};
  }

  std::span<const Tile> tiles() const { return tiles_; }
  bool is_special(Cell cell) const { return tiles_[cell] > kNoLetter; }
  // Of a plain tile: kNoLetter for a hole.
  Letter letter(Cell cell) const { return static_cast<Letter>(tiles_[cell]); }
  // Of a special tile.
  std::span<const Reading> readings(Cell cell) const {
    const Special& special = specials_[tiles_[cell] - kFirstSpecial];
    return {readings_.data() + special.first_reading, special.reading_count};
  }
  std::span<const Letter> letters(const Reading& reading) const {
    return {letters_.data() + reading.start, reading.length};
  }
  // Calls `take(letters, only_starts, only_ends)` for each way to spell any tile.
  void for_each_reading(Cell cell, const auto& take) const {
    if (is_special(cell)) {
      for (const Reading& each : readings(cell))
        take(letters(each), each.only_starts, each.only_ends);
    } else if (const Letter plain = letter(cell); plain != kNoLetter) {
      take(std::span(&plain, 1), false, false);
    }
  }

  bool is_wild(Cell cell) const { return tiles_[cell] == wild_; }
  std::span<const Bonus> bonuses() const { return bonuses_; }

  size_t wild_count() const { return wild_count_; }
  // Whether any tile is special, but for Qu and wild ones.
  bool has_long_tiles() const { return specials_.size() > 1u + (wild_ != kNone); }
  // Whether any tile but a wild one has several readings.
  bool has_choices() const { return has_choices_; }
  // Whether any tile has readings of different lengths.
  bool has_uneven_choices() const { return has_uneven_choices_; }
  // At least two, for Qu.
  size_t longest_reading() const { return longest_reading_; }

 private:
  static constexpr Tile kFirstSpecial = kQu, kNone = ~Tile{0};

  struct Special {
    uint32_t first_reading;
    uint32_t reading_count;
  };

  Tile special_tile(const Board& board, Cell cell, const Alphabet& alphabet);
  void add_reading(std::u32string_view spelling, const Alphabet& alphabet);
  Tile add_special(size_t first_reading);

  Shape shape_;
  Adjacency adjacency_;
  std::vector<Tile> tiles_;
  std::vector<Special> specials_{{0, 1}};
  std::vector<Reading> readings_{{0, 2, false, false}};
  std::vector<Letter> letters_{kNoLetter, kNoLetter};
  std::span<const Bonus> bonuses_;
  Tile wild_ = kNone;  // it is made once
  size_t wild_count_ = 0, longest_reading_ = 2;
  bool has_choices_ = false, has_uneven_choices_ = false;
};

}  // namespace boggle
