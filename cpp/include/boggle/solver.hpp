#pragma once

// Solving and judging. Boards and words are spelled as the dictionary is: see `fold_tiles`.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/board.hpp"
#include "boggle/dictionary.hpp"
#include "boggle/fault.hpp"
#include "boggle/poll.hpp"
#include "boggle/rules.hpp"
#include "boggle/words.hpp"

namespace boggle {

// The kernels that this processor can run, best first and "portable" last.
std::vector<std::string_view> kernel_names();

// Boards by index, and how many threads may work on them. Any of those may call `read`.
struct Batch {
  size_t size;
  std::function<MaybeFault(size_t index, Board& board)> read;
  size_t workers = 1;
  int64_t first_number = 0;
  std::optional<size_t> most_words = {};
};

// Arrays with an element for each board of a batch. A board with a fault gets zeros.
struct SummaryColumns {
  int64_t* score;
  int64_t* word_count;
  int64_t* longest;
  // If given: by rank, a count that gains one for each board with the word. One thread does this.
  int64_t* boards_with_word = nullptr;
};

enum class OnFault : uint8_t { kStop, kGoOn };

struct SearchSetup;

// Solves boards with one dictionary and one set of rules. Copies and threads share it. Neither the
// kernel nor the number of workers changes a result.
class Solver {
 public:
  // `kernel` is an index into `kernel_names()`.
  explicit Solver(const Dictionary& dictionary, const Rules& rules = Rules::standard(),
                  size_t kernel = 0);

  size_t dictionary_size() const;
  const Rules& rules() const;

  Result<Summary> summarize(const Board& board, const Poll& poll = kNoPoll) const;
  Result<Solution> solve(const Board& board, const Poll& poll = kNoPoll) const;
  // As `solve`, counting only the paths that start at a cell of the board, or that pass over it.
  Result<Solution> solve_from(const Board& board, Cell cell, const Poll& poll = kNoPoll) const;
  Result<Solution> solve_through(const Board& board, Cell cell, const Poll& poll = kNoPoll) const;

  Result<Verdict> check(const Board& board, const WrittenWord& word,
                        const Poll& poll = kNoPoll) const;
  Result<Trace> trace(const Board& board, std::span<const Position> path,
                      const Poll& poll = kNoPoll) const;
  // Judges each player's list. An `allowed` word need not be in the dictionary. A wild
  // tile stands only for what the host `is_letter` accepts.
  Result<ScoredRound> score_round(const Board& board,
                                  std::span<const std::vector<WrittenWord>> lists,
                                  std::span<const std::string> allowed,
                                  const std::function<bool(char32_t)>& is_letter,
                                  const Poll& poll = kNoPoll) const;

  // Gives the faults in the boards' order: all of them, or just the first.
  std::vector<Fault> summarize(const Batch& batch, const SummaryColumns& columns, OnFault on_fault,
                               const Poll& poll = kNoPoll) const;
  // Gives the first fault that solving would, and searches only where it must to know.
  MaybeFault first_fault(const Batch& batch, const Poll& poll = kNoPoll) const;
  // Gives the boards' words in order, in as many pieces as suit the threads. With a
  // `most_words` in the batch, it stops soon after that many, though never before the first board.
  Result<std::vector<Solutions>> solve(const Batch& batch, const Poll& poll = kNoPoll) const;

 private:
  friend class Proof;

  std::shared_ptr<const SearchSetup> setup_;
};

// Every path that spells a word, smallest first, one at a time. No dictionary is used.
class Paths {
 public:
  Paths(const Board& board, std::string_view word, Adjacency adjacency = {});
  ~Paths();

  // Empty once there are no more.
  Result<std::vector<Position>> next(const Poll& poll = kNoPoll);

 private:
  struct Search;
  std::unique_ptr<Search> search_;
};

}  // namespace boggle
