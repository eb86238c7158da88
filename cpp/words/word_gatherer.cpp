#include "words/word_gatherer.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "words/dawg_builder.hpp"

namespace boggle {
namespace {

constexpr uint16_t kUnusedLetter = 256;  // a letter that no kept word has had yet
constexpr uint16_t kNotALetter = 257;
constexpr uint16_t kUnseen = 258;
constexpr size_t kItemsPerPoll = 1 << 16;

Fault too_many(size_t limit, const std::string& what) {
  return {Fault::Kind::kDictionary, "more than the limit of " + with_commas(limit) + " " + what};
}

}  // namespace

WordGatherer::WordGatherer(LetterTest is_letter) : is_letter_(std::move(is_letter)) {}

MaybeFault WordGatherer::add_lines(std::string_view text, const Poll& poll) {
  for (size_t start = 0, line = 1; start < text.size(); ++line) {
    const size_t end = std::min(text.find('\n', start), text.size());
    if (MaybeFault fault = add_entry(text.substr(start, end - start))) return fault;
    start = end + 1;
    if (line % kItemsPerPoll == 0) poll();
  }
  return {};
}

uint16_t WordGatherer::code_of(char32_t point) {
  if (point >= codes_.size()) codes_.resize(point + 1, kUnseen);
  if (codes_[point] == kUnseen) {
    const bool is_letter = may_be_letter(point) && (point < 0x80 || is_letter_(point));
    codes_[point] = is_letter ? kUnusedLetter : kNotALetter;
  }
  return codes_[point];
}

MaybeFault WordGatherer::add_entry(std::string_view entry) {
  std::array<char32_t, kMaxWordLength> points;
  size_t length = 0;
  for (size_t at = 0; at < entry.size(); ++length) {
    const char32_t point = next_code_point(entry, at);
    if (code_of(point) == kNotALetter) {
      ++not_letters_;
      return {};
    }
    if (length < points.size()) points[length] = point;
  }
  too_long_ += length > kMaxWordLength;
  if (length == 0 || length > kMaxWordLength) return {};
  if (starts_.size() > kMaxWords) return too_many(kMaxWords, "words");
  if (letters_.size() + length > kMaxTotalLetters) {
    return too_many(kMaxTotalLetters, "letters in all");
  }
  for (const char32_t point : std::span(points).first(length)) {
    if (codes_[point] == kUnusedLetter) {
      if (points_.size() == kMaxAlphabet) {
        letters_.resize(starts_.back());
        return too_many(kMaxAlphabet, "distinct letters");
      }
      codes_[point] = static_cast<uint16_t>(points_.size());
      points_.push_back(point);
    }
    letters_.push_back(static_cast<Letter>(codes_[point]));
  }
  starts_.push_back(static_cast<uint32_t>(letters_.size()));
  return {};
}

std::span<const Letter> WordGatherer::word(uint32_t index) const {
  return {letters_.data() + starts_[index], letters_.data() + starts_[index + 1]};
}

std::vector<uint32_t> WordGatherer::sorted_order(const Poll& poll) const {
  std::vector<uint32_t> order(starts_.size() - 1);
  std::iota(order.begin(), order.end(), 0);
  size_t comparisons = 0;
  const auto precedes = [&](uint32_t left, uint32_t right) {
    if (++comparisons % kItemsPerPoll == 0) poll();
    const auto a = word(left), b = word(right);
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
  };
  // Most lists are sorted, or nearly, and a merge sort then reads memory in order.
  if (!std::is_sorted(order.begin(), order.end(), precedes)) {
    std::stable_sort(order.begin(), order.end(), precedes);
  }
  return order;
}

Dawg WordGatherer::build(const Poll& poll) {
  std::vector<char32_t> sorted_points = points_;
  std::sort(sorted_points.begin(), sorted_points.end());
  Alphabet alphabet(std::move(sorted_points));
  std::array<Letter, kMaxAlphabet> renumbered{};
  for (size_t i = 0; i < points_.size(); ++i) renumbered[i] = alphabet.letter(points_[i]);
  for (Letter& letter : letters_) letter = renumbered[letter];

  DawgBuilder builder;
  size_t added = 0;
  for (const uint32_t index : sorted_order(poll)) {
    builder.add(word(index));
    if (++added % (kItemsPerPoll / 8) == 0) poll();
  }
  letters_ = std::vector<Letter>();
  starts_ = std::vector<uint32_t>{0};
  return builder.finish(std::move(alphabet));
}

}  // namespace boggle
