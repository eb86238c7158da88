#include "search/word_collector.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "kernel/tagged.hpp"

namespace boggle {
namespace {

// Compares paths by their tiles, each of which may repeat.
bool is_smaller(std::span<const Cell> a, std::span<const Cell> b) {
  size_t i = 0, j = 0;
  while (i < a.size() && j < b.size()) {
    const Cell cell = a[i];
    if (cell != b[j]) return cell < b[j];
    while (i < a.size() && a[i] == cell) ++i;
    while (j < b.size() && b[j] == cell) ++j;
  }
  return j < b.size();
}

}  // namespace

void WordCollector::start(const Dawg& dawg, const Grid& grid, const Scoring& scoring,
                          bool keeps_paths) {
  dawg_ = &dawg;
  grid_ = &grid;
  scoring_ = &scoring;
  keeps_paths_ = keeps_paths;
  needs_paths_ = keeps_paths || !scoring.goes_by_length(grid);
  depends_on_path_ = scoring.depends_on_path(grid);
  ceilings_.fill(depends_on_path_ ? Scoring::kTooManyPoints : 0);
  settled_.reset(dawg.word_count());
  kept_.reset(dawg.word_count());
  settling_.clear();
  words_.clear();
  counted_.clear();
  letters_.clear();
  cells_.clear();
}

void WordCollector::settle_at_ceilings() {
  if (!depends_on_path_) return;
  ceilings_ = scoring_->ceilings(*grid_);
  for (const Word& word : words_) {
    if (word.points >= ceilings_[word.length]) settled_.insert(word.rank);
  }
}

WordCollector::Word* WordCollector::earlier(WordRank word) {
  if (word >= indices_.size()) indices_.resize(dawg_->word_count());
  uint32_t& index = indices_[word];
  if (!kept_.insert(word)) return &words_[index];
  index = static_cast<uint32_t>(words_.size());
  return nullptr;
}

// Nothing here branches on a repeat.
void WordCollector::count(std::span<const Tagged> finds) {
  const size_t known = counted_.size();
  counted_.resize(known + finds.size());
  Tagged* next = counted_.data() + known;
  for (const Tagged word : finds) {
    *next = word;
    next += settled_.insert(rank_of(word));
  }
  counted_.resize(static_cast<size_t>(next - counted_.data()));
}

void WordCollector::offer(WordRank word, const SpelledPath& path, PathOrder order) {
  const auto length = static_cast<uint32_t>(path.letters.size());
  if (!scoring_->counts(length)) {
    settled_.insert(word);
    return;
  }
  const uint32_t points = scoring_->points(*grid_, path);
  // Which path is smallest matters only if it is kept.
  const bool is_in_order = order == PathOrder::kSmallestFirst || !keeps_paths_;
  const bool is_best = points >= ceilings_[length];
  if (is_best && is_in_order) settled_.insert(word);

  if (Word* const kept = earlier(word)) {
    if (is_best && !is_in_order && points > kept->points) settling_.push_back(word);
    if (keeps_paths_ && points >= kept->points) {
      const auto cells = std::span(cells_).subspan(kept->start, length);
      if (points > kept->points || is_smaller(path.cells, cells)) {
        std::ranges::copy(path.cells, cells.begin());
      }
    }
    kept->points = std::max(kept->points, points);
    return;
  }
  if (is_best && !is_in_order) settling_.push_back(word);
  words_.push_back({word, points, static_cast<uint32_t>(cells_.size()), length});
  if (!keeps_paths_) return;
  const size_t start = cells_.size();
  letters_.resize(start + length);
  cells_.resize(start + length);
  for (size_t i = 0; i < length; ++i)
    letters_[start + i] = path.letters[i], cells_[start + i] = path.cells[i];
}

void WordCollector::end_starts() {
  for (const WordRank word : settling_) settled_.insert(word);
  settling_.clear();
}

Summary WordCollector::summary() const {
  Summary summary;
  for (const Word& word : words_) add_to(summary, word.length, word.points);
  for (const Tagged word : counted_) {
    const uint32_t length = scoring_->min_length() + extra_length_of(word);
    add_to(summary, length, scoring_->for_length(length));
  }
  return summary;
}

void WordCollector::add_one_to_each(int64_t* counts_by_rank) const {
  for (const Word& word : words_) ++counts_by_rank[word.rank];
  for (const Tagged word : counted_) ++counts_by_rank[rank_of(word)];
}

void WordCollector::append_to(Words& words) {
  const Alphabet& alphabet = dawg_->alphabet();
  size_t count = words.size(), text_end = words.texts.size(), path_end = words.paths.size();
  words.resize(count + words_.size(), text_end + letters_.size() * alphabet.most_bytes_per_letter(),
               path_end + cells_.size());
  char* const texts = words.texts.data();
  Position* const paths = words.paths.data();
  const auto rank_at = [&](uint32_t index) { return words_[index].rank; };
  for (const auto [rank, index] :
       order_.sort(static_cast<uint32_t>(words_.size()), dawg_->word_count(), rank_at)) {
    const Word word = words_[index];
    for (uint32_t at = word.start; at < word.start + word.length; ++at) {
      text_end = static_cast<size_t>(
          write_code_point(texts + text_end, alphabet.code_point(letters_[at])) - texts);
      if (at == word.start || cells_[at] != cells_[at - 1])
        paths[path_end++] = grid_->position(cells_[at]);
    }
    words.points[count++] = word.points;
    words.text_offsets[count] = static_cast<int32_t>(text_end);
    words.path_offsets[count] = static_cast<int32_t>(path_end);
  }
  words.resize(count, text_end, path_end);
}

}  // namespace boggle
