#include "boggle/solver.hpp"

#include <algorithm>

#include "engine/searcher.hpp"
#include "kernel/dispatch.hpp"

namespace boggle {
namespace {

Result<Solution> solve_with(const SearchSetup& setup, const Board& board,
                            const std::optional<PathFilter>& filter, const Poll& poll) {
  Searcher searcher(setup, poll);
  Solution solution;
  const Result<Summary> summary = searcher.list(searcher.grid_of(board), solution.words, filter);
  if (!summary) return summary.fault();
  solution.summary = *summary;
  return solution;
}

}  // namespace

std::vector<std::string_view> kernel_names() {
  std::vector<std::string_view> names;
  for (const Kernel* kernel : available_kernels()) names.emplace_back(kernel->name);
  return names;
}

Solver::Solver(const Dictionary& dictionary, const Rules& rules, size_t kernel) {
  const std::vector<const Kernel*> kernels = available_kernels();
  setup_ = std::make_shared<const SearchSetup>(
      SearchSetup{dictionary.lexicon_, rules, Scoring(rules, dictionary.lexicon_->dawg.alphabet()),
                  kernels[std::min(kernel, kernels.size() - 1)]});
}

size_t Solver::dictionary_size() const { return setup_->lexicon->dawg.word_count(); }

const Rules& Solver::rules() const { return setup_->rules; }

Result<Summary> Solver::summarize(const Board& board, const Poll& poll) const {
  Searcher searcher(*setup_, poll);
  return searcher.summarize(searcher.grid_of(board));
}

Result<Solution> Solver::solve(const Board& board, const Poll& poll) const {
  return solve_with(*setup_, board, {}, poll);
}

Result<Solution> Solver::solve_from(const Board& board, Cell cell, const Poll& poll) const {
  return solve_with(*setup_, board, PathFilter{cell, cell + 1}, poll);
}

Result<Solution> Solver::solve_through(const Board& board, Cell cell, const Poll& poll) const {
  return solve_with(*setup_, board, PathFilter{0, static_cast<Cell>(board.tiles.size()), cell},
                    poll);
}

}  // namespace boggle
