#pragma once

// A search short enough to be plainly right.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "boggle/rules.hpp"
#include "boggle/words.hpp"

namespace boggle::tests {

// A hole has no spelling.
struct NaiveTile {
  std::vector<std::string> spellings;
  bool is_wild = false;
  uint32_t letter_factor = 1, word_factor = 1;

  std::string code() const {
    std::string text;
    for (const std::string& each : spellings) text += (text.empty() ? "[" : "|") + each;
    text = is_wild ? "?" : text.empty() ? "." : text + ']';
    if (letter_factor > 1) text += '{' + std::to_string(letter_factor) + "l}";
    if (word_factor > 1) text += '{' + std::to_string(word_factor) + "w}";
    return text;
  }
};

struct NaiveWord {
  uint32_t points;
  std::vector<Position> path;
};
using NaiveWords = std::map<std::string, NaiveWord>;

struct NaiveBoard {
  int columns;
  std::vector<NaiveTile> tiles;

  std::string code() const {
    std::string text;
    for (size_t i = 0; i < tiles.size(); ++i) {
      text += tiles[i].code();
      if ((i + 1) % columns == 0) text += '/';
    }
    return text;
  }

  NaiveWords solve(const std::set<std::string>& words, const Rules& rules) const {
    NaiveWords found;
    search(words, rules, {}, found);
    return found;
  }

 private:
  struct Walk {
    std::string text;
    std::vector<Position> path;
    uint32_t of_tiles = 0, factor = 1;
  };

  static uint32_t worth(const std::string& letters, const Rules& rules) {
    uint32_t sum = 0;
    for (const auto& [text, points] : rules.letter_points.value_or(Rules::LetterPoints{})) {
      if (text == letters) return points;
      if (text.size() == 1)
        sum += points * static_cast<uint32_t>(std::ranges::count(letters, text[0]));
    }
    return sum;
  }

  static void record(const Walk& walk, const Rules& rules, NaiveWords& found) {
    const uint32_t for_length = rules.points[walk.text.size()];
    const NaiveWord word{
        rules.letter_points ? walk.of_tiles * walk.factor + for_length : for_length * walk.factor,
        walk.path};
    NaiveWord& best = found.emplace(walk.text, word).first->second;
    const bool is_smaller =
        std::ranges::lexicographical_compare(word.path, best.path, [](Position a, Position b) {
          return std::pair(a.row, a.column) < std::pair(b.row, b.column);
        });
    if (word.points > best.points || (word.points == best.points && is_smaller)) best = word;
  }

  bool touch(Position a, Position b, Adjacency adjacency) const {
    const auto apart = [&](int gap, int side) {
      return adjacency.wrap ? std::min(gap, side - gap) : gap;
    };
    const int down = apart(std::abs(a.row - b.row), static_cast<int>(tiles.size()) / columns),
              right = apart(std::abs(a.column - b.column), columns);
    return (adjacency.diagonals ? std::max(down, right) : down + right) == 1;
  }

  void search(const std::set<std::string>& words, const Rules& rules, const Walk& walk,
              NaiveWords& found) const {
    for (int cell = 0; cell < std::ssize(tiles); ++cell) {
      const Position at{cell / columns, cell % columns};
      if (!walk.path.empty() &&
          (!touch(walk.path.back(), at, rules.adjacency) || std::ranges::count(walk.path, at) > 0))
        continue;
      const NaiveTile& tile = tiles[cell];
      for (std::string letters : tile.spellings) {
        const bool only_starts = letters.ends_with('-'), only_ends = letters.starts_with('-');
        std::erase(letters, '-');
        const auto word = words.lower_bound(walk.text + letters);
        if (word == words.end() || !word->starts_with(walk.text + letters)) continue;
        if (only_starts && !walk.path.empty()) continue;
        Walk next{walk.text + letters, walk.path,
                  walk.of_tiles + (tile.is_wild ? 0 : worth(letters, rules) * tile.letter_factor),
                  walk.factor * tile.word_factor};
        next.path.push_back(at);
        if (*word == next.text && word->size() >= rules.min_length &&
            word->size() <= rules.max_length)
          record(next, rules, found);
        if (!only_ends) search(words, rules, next, found);
      }
    }
  }
};

}  // namespace boggle::tests
