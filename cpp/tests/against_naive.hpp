#pragma once

// Checks the whole core, through its public headers, against a naive search on a case made from any
// bytes.

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "boggle/solver.hpp"
#include "naive.hpp"
#include "support.hpp"

namespace boggle::tests {

// Makes choices from bytes, and from zeros once they run out.
class Choices {
 public:
  explicit Choices(std::span<const uint8_t> bytes) : bytes_(bytes) {}

  uint32_t below(uint32_t bound) { return at_ < bytes_.size() ? bytes_[at_++] % bound : 0; }

  std::string letters(uint32_t count, uint32_t alphabet) {
    std::string text;
    while (count-- > 0) text += static_cast<char>('a' + below(alphabet));
    return text;
  }

 private:
  std::span<const uint8_t> bytes_;
  size_t at_ = 0;
};

inline NaiveTile choose_tile(Choices& choose, uint32_t alphabet, bool may_be_special) {
  const auto spelling = [&] {
    const std::string letters = choose.letters(1 + choose.below(2), alphabet);
    const uint32_t kind = choose.below(5);
    return kind == 0 ? letters + '-' : kind == 1 ? '-' + letters : letters;
  };
  NaiveTile tile;
  const uint32_t kind = choose.below(24);
  if (kind == 0) return tile;
  if (kind < 3 || kind > 5 || !may_be_special) {
    tile.spellings = {choose.letters(kind < 3 ? kind + 1 : 1, alphabet)};
  } else if (kind == 3) {
    tile.is_wild = true;
    for (char letter = 'a'; letter <= 'z'; ++letter) tile.spellings.push_back({letter});
  } else {
    while (tile.spellings.size() + 3 < kind) tile.spellings.push_back(spelling());
  }
  if (may_be_special && choose.below(6) == 1) {
    (choose.below(2) ? tile.letter_factor : tile.word_factor) = 2 + choose.below(2);
  }
  return tile;
}

inline NaiveBoard choose_board(Choices& choose, uint32_t alphabet) {
  NaiveBoard board{1 + static_cast<int>(choose.below(choose.below(2) ? 4 : 9)), {}};
  const uint32_t rows = 1 + choose.below(choose.below(2) ? 4 : 9);
  const bool may_be_special = choose.below(2);
  for (uint32_t i = 0; i < rows * board.columns; ++i) {
    board.tiles.push_back(choose_tile(choose, alphabet, may_be_special));
  }
  return board;
}

inline Rules choose_rules(Choices& choose, uint32_t alphabet) {
  Rules rules = rules_of_length(1 + choose.below(3));
  rules.adjacency = {choose.below(4) != 1, choose.below(4) == 1};
  if (choose.below(4) == 1) rules.max_length = 3 + choose.below(2);
  if (choose.below(2)) return rules;
  std::map<std::string, uint32_t> values;
  for (int i = 0; i < 8; ++i) values[choose.letters(1 + i / 6, alphabet)] = choose.below(9);
  rules.letter_points.emplace(values.begin(), values.end());
  return rules;
}

// Returns the board's totals, having checked its words, points and paths.
inline Totals check_words(const Solver& solver, const Board& board, const NaiveWords& expected) {
  const Result<Solution> solution = solver.solve(board);
  require(solution && solution->words.size() == expected.size(), "the words are as many");
  const Words& words = solution->words;
  Totals totals{};
  for (size_t word = 0; const auto& [text, best] : expected) {
    require(words.text(word) == text, "the words agree, in order");
    require(words.points[word] == best.points, "the points agree");
    require(std::ranges::equal(words.path(word++), best.path), "the paths agree");
    const Result<Verdict> verdict = solver.check(board, {text});
    require(verdict && verdict->points == best.points && verdict->path == best.path,
            "a lone word agrees");
    const Result<Trace> trace = solver.trace(board, best.path);
    require(trace && trace->status == Status::kOk && trace->points >= best.points,
            "its path counts");
    totals = {totals[0] + best.points, totals[1] + 1,
              std::max<int64_t>(totals[2], std::ssize(text))};
  }
  return totals;
}

// Returns how many words were found.
inline size_t check_against_naive(std::span<const uint8_t> bytes) {
  Choices choose(bytes);
  const uint32_t alphabet = 2 + choose.below(choose.below(2) ? 6 : 25);
  const Rules rules = choose_rules(choose, alphabet);
  std::vector<NaiveBoard> boards(1 + choose.below(8));
  for (NaiveBoard& board : boards) board = choose_board(choose, alphabet);

  std::set<std::string> words;
  std::string lines, sorted_lines;
  for (uint32_t count = choose.below(200); count > 0; --count) {
    lines += *words.insert(choose.letters(1 + choose.below(5), alphabet)).first + '\n';
  }
  for (const std::string& word : words) sorted_lines += word + '\n';
  const auto saved = SavedDictionary::read(SavedDictionary{dictionary_of(lines), ""}.contents());
  require(saved && saved->dictionary.spell(0, ~0u) == sorted_lines, "an image holds its words");

  std::vector<std::string> codes;
  std::vector<NaiveWords> expected;
  size_t total = 0;
  for (const NaiveBoard& board : boards) {
    codes.push_back(board.code());
    total += expected.emplace_back(board.solve(words, rules)).size();
  }
  for (size_t kernel = 0; kernel < kernel_names().size(); ++kernel) {
    const Solver solver(saved->dictionary, rules, kernel);
    const std::vector<Totals> totals = totals_of(solver, codes, 1);
    for (size_t i = 0; i < boards.size(); ++i) {
      require(totals[i] == check_words(solver, board_of(codes[i]), expected[i]),
              kernel_names()[kernel]);
    }
  }
  return total;
}

}  // namespace boggle::tests
