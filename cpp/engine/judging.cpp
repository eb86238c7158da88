// One word at a time: its paths, its verdict, and what becomes of it in a round.

#include <algorithm>
#include <map>
#include <utility>

#include "base/borrowed.hpp"
#include "base/utf8.hpp"
#include "boggle/solver.hpp"
#include "engine/searcher.hpp"
#include "search/path_finder.hpp"
#include "search/tracing.hpp"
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

// On its own path if it has one, and else on its best.
Result<Verdict> judge(const Grid& grid, const Scoring& scoring, const Alphabet& alphabet,
                      const WrittenWord& word, const Poll& poll) {
  if (!word.path) return find_on_board(grid, scoring, alphabet.letters(word.text), poll);
  const std::optional<std::vector<Cell>> cells = as_path(grid, *word.path);
  PathFinder finder(grid, scoring, alphabet.letters(word.text));
  if (!cells || !finder.follow(*cells)) return Verdict{Status::kNotOnBoard};
  if (finder.points() > kMaxPoints) return Scoring::too_many_points();
  return Verdict{Status::kOk, finder.points(), *word.path};
}

// A word that is not in the dictionary may have letters that are not in its alphabet either.
Result<Verdict> judge_allowed(const Board& board, const Rules& rules, const WrittenWord& word,
                              const Poll& poll) {
  const std::optional<Alphabet> alphabet = Alphabet::of(word.text);
  if (!alphabet) return too_many_letters();
  Grid grid;
  grid.assign(board, *alphabet, rules.adjacency);
  return judge(grid, Scoring(rules, *alphabet), *alphabet, word, poll);
}

// Why a word cannot count on any board.
std::optional<Status> refusal(const SearchSetup& setup, std::string_view word) {
  const size_t length = count_code_points(word);
  if (length < setup.scoring.min_length()) return Status::kTooShort;
  if (length > setup.scoring.max_length()) return Status::kTooLong;
  if (!setup.lexicon->dawg.contains(word)) return Status::kNotInDictionary;
  return {};
}

// The index of a word among those of a board.
std::optional<size_t> index_in(const Words& words, std::string_view text) {
  size_t first = 0;
  for (size_t last = words.size(); first < last;) {
    const size_t middle = (first + last) / 2;
    words.text(middle) < text ? first = middle + 1 : last = middle;
  }
  return first < words.size() && words.text(first) == text ? std::optional(first) : std::nullopt;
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
  constexpr std::string_view kNames[] = {
      "repeated", "too_short", "too_long", "not_in_dictionary", "not_on_board", "shared", "ok"};
  return kNames[static_cast<size_t>(status)];
}

Result<Verdict> Solver::check(const Board& board, const WrittenWord& word, const Poll& poll) const {
  if (const std::optional<Status> status = refusal(*setup_, word.text)) return Verdict{*status};
  const Alphabet& alphabet = setup_->lexicon->dawg.alphabet();
  const Borrowed<Grid> grid;
  grid->assign(board, alphabet, setup_->rules.adjacency);
  return judge(*grid, setup_->scoring, alphabet, word, poll);
}

Result<Trace> Solver::trace(const Board& board, std::span<const Position> path,
                            const Poll& poll) const {
  const Dawg& dawg = setup_->lexicon->dawg;
  const Borrowed<Grid> grid;
  grid->assign(board, dawg.alphabet(), setup_->rules.adjacency);
  return trace_path(board, *grid, dawg, setup_->scoring, path, poll);
}

Result<ScoredRound> Solver::score_round(const Board& board,
                                        std::span<const std::vector<WrittenWord>> lists,
                                        std::span<const std::string> allowed,
                                        const std::function<bool(char32_t)>& is_letter,
                                        const Poll& poll) const {
  const Result<Solution> solution = solve(board, poll);
  if (!solution) return solution.fault();
  const Words& words = solution->words;

  const bool has_wild = std::ranges::count(board.tiles, Board::kWild) > 0;
  std::map<std::string_view, std::optional<Verdict>> best_of_allowed;
  for (const std::string& word : allowed) {
    if (!has_wild || all_code_points(word, is_letter)) best_of_allowed[word];
  }
  const auto verdict_on = [&](const WrittenWord& word) -> Result<Verdict> {
    const std::optional<Status> status = refusal(*setup_, word.text);
    if (status == Status::kNotInDictionary && best_of_allowed.contains(word.text)) {
      std::optional<Verdict>& best = best_of_allowed[word.text];
      if (best && !word.path) return *best;
      const Result<Verdict> verdict = judge_allowed(board, setup_->rules, word, poll);
      if (verdict && !word.path) best = *verdict;
      return verdict;
    }
    if (status || word.path) return check(board, word, poll);
    const std::optional<size_t> index = index_in(words, word.text);
    if (!index) return Verdict{Status::kNotOnBoard};
    return Verdict{Status::kOk,
                   static_cast<uint32_t>(words.points[*index]),
                   {words.path(*index).begin(), words.path(*index).end()}};
  };

  ScoredRound round;
  std::map<std::string_view, size_t> finders;
  for (const std::vector<WrittenWord>& list : lists) {
    std::vector<Verdict>& verdicts = round.verdicts.emplace_back();
    std::map<std::string_view, size_t> first_entry;
    for (const WrittenWord& word : list) {
      if (const auto first = first_entry.find(word.text); first != first_entry.end()) {
        verdicts.push_back({Status::kRepeated, 0, verdicts[first->second].path});
        continue;
      }
      const Result<Verdict> verdict = verdict_on(word);
      if (!verdict) return verdict.fault();
      // A wrong path does not use the word up.
      if (!word.path || verdict->status != Status::kNotOnBoard)
        first_entry[word.text] = verdicts.size();
      if (verdict->status == Status::kOk) ++finders[word.text];
      verdicts.push_back(*verdict);
    }
  }

  for (size_t list = 0; list < lists.size() && setup_->rules.cross_out; ++list) {
    for (size_t at = 0; Verdict& verdict : round.verdicts[list]) {
      const std::string& text = lists[list][at++].text;
      if (verdict.status == Status::kOk && finders[text] > 1)
        verdict = {Status::kShared, 0, std::move(verdict.path)};
    }
  }
  for (size_t word = 0; word < words.size(); ++word) {
    if (!finders.contains(words.text(word))) copy_word(words, word, round.missed);
  }
  return round;
}

struct Paths::Search {
  Search(const Board& board, const Alphabet& alphabet, std::string_view word, Adjacency adjacency)
      : scoring({}, alphabet) {
    // The board may not outlive this, and its bonuses make no path.
    grid.assign({board.shape, board.tiles, board.long_tiles, {}}, alphabet, adjacency);
    finder.emplace(grid, scoring, alphabet.letters(word));
  }

  Grid grid;
  Scoring scoring;
  std::optional<PathFinder> finder;
};

Paths::Paths(const Board& board, std::string_view word, Adjacency adjacency) {
  if (const auto alphabet = Alphabet::of(word))
    search_ = std::make_unique<Search>(board, *alphabet, word, adjacency);
}

Paths::~Paths() = default;

Result<std::vector<Position>> Paths::next(const Poll& poll) {
  if (!search_) return too_many_letters();
  const Result<bool> has_path = search_->finder->next(poll);
  if (!has_path) return has_path.fault();
  return *has_path ? search_->finder->path() : std::vector<Position>{};
}

}  // namespace boggle
