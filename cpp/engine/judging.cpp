// One word at a time: its paths, its verdict, and what becomes of it in a round.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/utf8.hpp"
#include "boggle/solver.hpp"
#include "engine/searcher.hpp"
#include "search/path_finder.hpp"
#include "search/word_search.hpp"

namespace boggle {
namespace {

Fault too_many_letters() {
  return {Fault::Kind::kSearchLimit, "the word has more than the limit of 255 distinct letters"};
}

Result<Verdict> find_among_wild_tiles(const Grid& grid, const Scoring& scoring,
                                      std::span<const Letter> word, const Poll& poll) {
  WordSearch search(grid, scoring, {0, grid.size()}, poll);
  const Result<std::span<const Cell>> cells = search.find(word);
  if (!cells) return cells.fault();
  if (cells->empty()) return Verdict{Status::kNotOnBoard};
  Verdict best{Status::kOk, scoring.points(grid, {word, *cells})};
  if (best.points > kMaxPoints) return Scoring::too_many_points();
  for (const Cell cell : *cells) best.path.push_back(grid.position(cell));
  best.path.erase(std::unique(best.path.begin(), best.path.end()), best.path.end());
  return best;
}

// Finds the smallest of a word's best paths. The three are in one alphabet.
Result<Verdict> find_on_board(const Grid& grid, const Scoring& scoring, std::vector<Letter> word,
                              const Poll& poll) {
  const size_t length = word.size();
  if (grid.wild_count() > 2 && WordSearch::can_search(grid) && length <= kMaxWordLength)
    return find_among_wild_tiles(grid, scoring, word, poll);
  const uint32_t ceiling = !scoring.depends_on_path(grid) ? 0
                           : length <= kMaxWordLength     ? scoring.ceilings(grid)[length]
                                                          : Scoring::kTooManyPoints;
  PathFinder finder(grid, scoring, std::move(word));
  Verdict best{Status::kNotOnBoard};
  while (best.status != Status::kOk || best.points < ceiling) {
    const Result<bool> has_path = finder.next(poll);
    if (!has_path) return has_path.fault();
    if (!*has_path) break;
    const uint32_t points = finder.points();
    if (best.status != Status::kOk || points > best.points)
      best = {Status::kOk, points, finder.path()};
  }
  if (best.points > kMaxPoints) return Scoring::too_many_points();
  return best;
}

// A word that is not in the dictionary may have letters that are not in its alphabet either.
Result<Verdict> find_allowed(const Board& board, const Rules& rules, std::string_view word,
                             const Poll& poll) {
  const std::optional<Alphabet> alphabet = Alphabet::of(word);
  if (!alphabet) return too_many_letters();
  Grid grid;
  grid.assign(board, *alphabet);
  return find_on_board(grid, Scoring(rules, *alphabet), alphabet->letters(word), poll);
}

// Why a word cannot count on any board.
std::optional<Status> refusal(const SearchSetup& setup, std::string_view word) {
  if (count_code_points(word) < setup.scoring.min_length()) return Status::kTooShort;
  if (!setup.lexicon->dawg.contains(word)) return Status::kNotInDictionary;
  return {};
}

void copy_word(const Words& from, size_t word, Words& to) {
  to.points.push_back(from.points[word]);
  to.texts.insert(to.texts.end(), from.text(word).begin(), from.text(word).end());
  to.paths.insert(to.paths.end(), from.path(word).begin(), from.path(word).end());
  to.text_offsets.push_back(static_cast<int32_t>(to.texts.size()));
  to.path_offsets.push_back(static_cast<int32_t>(to.paths.size()));
}

}  // namespace

std::string_view name_of(Status status) {
  constexpr std::string_view kNames[] = {"repeated",     "too_short", "not_in_dictionary",
                                         "not_on_board", "shared",    "ok"};
  return kNames[static_cast<size_t>(status)];
}

Result<Verdict> Solver::check(const Board& board, std::string_view word, const Poll& poll) const {
  if (const std::optional<Status> status = refusal(*setup_, word)) return Verdict{*status};
  Searcher searcher(*setup_, poll);
  return find_on_board(searcher.grid_of(board), setup_->scoring,
                       setup_->lexicon->dawg.alphabet().letters(word), poll);
}

Result<ScoredRound> Solver::score_round(const Board& board,
                                        std::span<const std::vector<std::string>> lists,
                                        std::span<const std::string> allowed,
                                        const std::function<bool(char32_t)>& is_letter,
                                        const Poll& poll) const {
  struct Written {
    Verdict verdict{Status::kNotOnBoard};
    size_t writers = 0;
    const void* latest_list = nullptr;
  };
  std::map<std::string_view, Written> written;
  for (const auto& list : lists) {
    for (const std::string& word : list) {
      Written& each = written[word];
      each.writers += std::exchange(each.latest_list, &list) != &list;
    }
  }

  const Result<Solution> solution = solve(board, poll);
  if (!solution) return solution.fault();
  const Words& words = solution->words;
  ScoredRound round;
  for (size_t word = 0; word < words.size(); ++word) {
    if (const auto found = written.find(words.text(word)); found == written.end()) {
      copy_word(words, word, round.missed);
    } else {
      found->second.verdict = {Status::kOk,
                               static_cast<uint32_t>(words.points[word]),
                               {words.path(word).begin(), words.path(word).end()}};
    }
  }

  const bool has_wild = std::ranges::count(board.tiles, Board::kWild) > 0;
  std::set<std::string_view> is_allowed;
  for (const std::string& word : allowed) {
    if (!has_wild || all_code_points(word, is_letter)) is_allowed.insert(word);
  }
  for (auto& [word, each] : written) {
    each.latest_list = nullptr;
    const std::optional<Status> status = refusal(*setup_, word);
    if (status == Status::kNotInDictionary && is_allowed.contains(word)) {
      Result<Verdict> verdict = find_allowed(board, setup_->rules, word, poll);
      if (!verdict) return verdict.fault();
      each.verdict = std::move(*verdict);
    } else if (status) {
      each.verdict = {*status};
    }
    if (each.verdict.status == Status::kOk && each.writers > 1 && setup_->rules.cross_out) {
      each.verdict = {Status::kShared, 0, std::move(each.verdict.path)};
    }
  }

  for (const auto& list : lists) {
    std::vector<Verdict>& verdicts = round.verdicts.emplace_back();
    for (const std::string& word : list) {
      Written& each = written[word];
      const bool is_repeated = std::exchange(each.latest_list, &list) == &list;
      verdicts.push_back(is_repeated ? Verdict{Status::kRepeated, 0, each.verdict.path}
                                     : each.verdict);
    }
  }
  return round;
}

struct Paths::Search {
  Search(const Board& board, const Alphabet& alphabet, std::string_view word)
      : scoring({}, alphabet) {
    // The board may not outlive this, and its bonuses make no path.
    grid.assign({board.shape, board.tiles, board.long_tiles, {}}, alphabet);
    finder.emplace(grid, scoring, alphabet.letters(word));
  }

  Grid grid;
  Scoring scoring;
  std::optional<PathFinder> finder;
};

Paths::Paths(const Board& board, std::string_view word) {
  if (const auto alphabet = Alphabet::of(word))
    search_ = std::make_unique<Search>(board, *alphabet, word);
}

Paths::~Paths() = default;

Result<std::vector<Position>> Paths::next(const Poll& poll) {
  if (!search_) return too_many_letters();
  const Result<bool> has_path = search_->finder->next(poll);
  if (!has_path) return has_path.fault();
  return *has_path ? search_->finder->path() : std::vector<Position>{};
}

}  // namespace boggle
