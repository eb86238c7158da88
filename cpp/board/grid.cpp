#include "board/grid.hpp"

#include <algorithm>

namespace boggle {

void Grid::assign(const Board& board, const Alphabet& alphabet, Adjacency adjacency) {
  adjacency_ = adjacency;
  shape_ = board.shape;
  bonuses_ = board.bonuses;
  specials_.resize(1);
  readings_.resize(1);
  letters_.resize(2);
  letters_[0] = alphabet.letter(U'q'), letters_[1] = alphabet.letter(U'u');
  const Tile qu = std::max(letters_[0], letters_[1]) == kNoLetter ? kNoLetter : kQu;
  wild_ = kNone;
  has_choices_ = has_uneven_choices_ = false;
  const auto count = static_cast<Cell>(board.tiles.size());
  wild_count_ = 0;
  longest_reading_ = 2;
  tiles_.resize(count);
  const char32_t* const written = board.tiles.data();
  Tile* const tiles = tiles_.data();
  for (Cell cell = 0; cell < count; ++cell) {
    // With no branch for Qu, which no processor could predict. The alphabet has no zero.
    const char32_t is_qu = 0 - char32_t{written[cell] == Board::kQu},
                   point = written[cell] & ~is_qu;
    tiles[cell] = point < Board::kWild ? alphabet.letter(point) ^ (is_qu & (qu ^ kNoLetter))
                                       : special_tile(board, cell, alphabet);
  }
}

Grid::Tile Grid::special_tile(const Board& board, Cell cell, const Alphabet& alphabet) {
  const size_t first_reading = readings_.size();
  if (board.tiles[cell] == Board::kWild) {
    if (wild_count_++ > 0) return wild_;
    for (Letter each = 0; each < alphabet.size(); ++each) {
      readings_.push_back({static_cast<uint32_t>(letters_.size()), 1, false, false});
      letters_.push_back(each);
    }
    return wild_ = add_special(first_reading);
  }
  const std::u32string_view text = board.text(cell);
  for (size_t start = 0, end = 0; end != text.npos; start = end + 1) {
    end = text.find(U'|', start);
    add_reading(text.substr(start, end - start), alphabet);
  }
  has_choices_ |= readings_.size() > first_reading + 1;
  return add_special(first_reading);
}

void Grid::add_reading(std::u32string_view spelling, const Alphabet& alphabet) {
  const bool only_starts = spelling.ends_with(U'-'), only_ends = spelling.starts_with(U'-');
  if (spelling.size() <= size_t{only_starts} + only_ends) return;
  spelling = spelling.substr(only_ends, spelling.size() - only_starts - only_ends);
  const auto start = static_cast<uint32_t>(letters_.size());
  for (const char32_t point : spelling) {
    letters_.push_back(alphabet.letter(point));
    if (letters_.back() == kNoLetter) return letters_.resize(start);
  }
  longest_reading_ = std::max(longest_reading_, spelling.size());
  readings_.push_back({start, static_cast<uint16_t>(spelling.size()), only_starts, only_ends});
}

Grid::Tile Grid::add_special(size_t first_reading) {
  const auto added = std::span(readings_).subspan(first_reading);
  if (added.empty()) return kNoLetter;
  for (const Reading& each : added) has_uneven_choices_ |= each.length != added[0].length;
  specials_.push_back({static_cast<uint32_t>(first_reading), static_cast<uint32_t>(added.size())});
  return kFirstSpecial + static_cast<Tile>(specials_.size() - 1);
}

}  // namespace boggle
