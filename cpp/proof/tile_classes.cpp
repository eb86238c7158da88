#include "proof/tile_classes.hpp"

#include <algorithm>
#include <bit>

namespace boggle {
namespace {

constexpr size_t kUsualClassSize = 20, kMostClasses = 8, kSampleSize = 9;

// By tile and tile: how often the two stand together in a word.
using Meetings = std::vector<std::vector<uint64_t>>;

Meetings meetings_of(const CutWords& words, size_t tile_count) {
  Meetings meetings(tile_count, std::vector<uint64_t>(tile_count));
  for (const CutWords::Cut& cut : words.cuts) {
    const auto word = words.of(cut);
    for (size_t i = 1; i < word.size(); ++i) {
      if (word[i - 1] == word[i] || std::max(word[i - 1], word[i]) >= tile_count) continue;
      ++meetings[word[i - 1]][word[i]];
      ++meetings[word[i]][word[i - 1]];
    }
  }
  return meetings;
}

// Keeps apart the tiles that often meet, which in any language parts the vowels from the
// consonants. Few words then fit a class of boards that is mostly one or the other.
std::vector<std::vector<TileId>> split(const Meetings& meetings, size_t count) {
  std::vector<size_t> class_of(meetings.size());
  // Each step moves the tile that gains the most.
  for (;;) {
    uint64_t most = 0;
    size_t moved = 0, to = 0;
    for (size_t tile = 0; tile < meetings.size(); ++tile) {
      std::vector<uint64_t> with(count);
      for (size_t other = 0; other < meetings.size(); ++other) {
        with[class_of[other]] += meetings[tile][other];
      }
      const auto least = std::ranges::min_element(with);
      if (with[class_of[tile]] - *least <= most) continue;
      most = with[class_of[tile]] - *least;
      moved = tile;
      to = static_cast<size_t>(least - with.begin());
    }
    if (most == 0) break;
    class_of[moved] = to;
  }
  std::vector<std::vector<TileId>> classes(count);
  for (TileId tile = 0; tile < class_of.size(); ++tile) classes[class_of[tile]].push_back(tile);
  std::erase(classes, std::vector<TileId>{});
  return classes;
}

}  // namespace

// Fewer classes have fewer terms in all, so it takes the fewest of which most need no splitting.
TileClasses choose_tile_classes(const CutWords& words, const Cells& cells, size_t tile_count,
                                const Poll& poll) {
  const Meetings meetings = meetings_of(words, tile_count);
  TermLister lister(words, cells, poll);
  for (size_t count = std::clamp<size_t>(tile_count / kUsualClassSize + 1, 2, kMostClasses);;
       ++count) {
    const TileClasses classes(cells.open.size(), split(meetings, count));
    size_t fitting = 0;
    for (uint64_t number = 0; number < kSampleSize; ++number) {
      const BoardClass boards = boards_of(classes, choices_of_class(classes, number));
      fitting += lister.find_paths(boards, kMostTerms) <= kMostTerms;
    }
    if (2 * fitting > kSampleSize || count == kMostClasses) return classes;
  }
}

std::vector<size_t> choices_of_class(const TileClasses& classes, uint64_t number) {
  uint64_t count = 1;
  for (const auto& of_cell : classes) count *= of_cell.size();
  number %= count;
  // Each step permutes the numbers of so many bits, and is repeated until one is in range.
  const int bits = static_cast<int>(std::bit_width(count));
  do {
    for (int round = 0; round < 3; ++round) {
      number = (number * 0x9E3779B97F4A7C15 + 1) & (~uint64_t{0} >> (64 - bits));
      number ^= number >> (bits / 2 + 1);
    }
  } while (number >= count);
  std::vector<size_t> choices;
  for (const auto& of_cell : classes) {
    choices.push_back(static_cast<size_t>(number % of_cell.size()));
    number /= of_cell.size();
  }
  return choices;
}

BoardClass boards_of(const TileClasses& classes, const std::vector<size_t>& choices) {
  BoardClass boards;
  for (size_t level = 0; level < classes.size(); ++level) {
    boards.push_back(classes[level][choices[level]]);
  }
  return boards;
}

}  // namespace boggle
