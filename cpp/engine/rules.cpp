#include "boggle/rules.hpp"

#include <algorithm>
#include <map>

#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "board/tile_reader.hpp"

namespace boggle {
namespace {

Fault rules_fault(std::string message) { return {Fault::Kind::kRules, std::move(message)}; }

Result<uint32_t> read_number(const std::string& text, const std::string& name, uint32_t least,
                             uint32_t most) {
  if (const auto number = whole_number(text); number && *number >= least && *number <= most) {
    return *number;
  }
  return rules_fault(name + " must be from " + std::to_string(least) + " to " + with_commas(most) +
                     ", not " + text);
}

Result<Rules::LetterPoints> read_letter_points(const WrittenRules& written) {
  const auto is_letter = [&](char32_t point) { return is_tile_letter(point, written.non_letters); };
  std::map<std::string, uint32_t> entries;
  for (const auto& [letters, text] : *written.letter_points) {
    if (letters.empty() || count_code_points(letters) > kMaxTileLength ||
        !all_code_points(letters, is_letter)) {
      return rules_fault(quoted(letters) +
                         " in letter_points is not what a tile spells: write 1 to " +
                         std::to_string(kMaxTileLength) + " letters");
    }
    const auto points = read_number(text, "the points for " + quoted(letters), 0, kMaxPoints);
    if (!points) return points.fault();
    if (entries.emplace(letters, *points).first->second != *points) {
      return rules_fault("letter_points has two values for " + quoted(letters));
    }
  }
  return Rules::LetterPoints(entries.begin(), entries.end());
}

}  // namespace

Rules Rules::standard() {
  Rules rules{.min_length = 3};
  rules.points.fill(11);
  std::ranges::copy(std::array{1u, 1u, 1u, 1u, 1u, 2u, 3u, 5u}, rules.points.begin());
  return rules;
}

Result<Rules> Rules::read(const WrittenRules& written) {
  const auto min_length = read_number(written.min_length, "min_length", 1, kMaxWordLength);
  if (!min_length) return min_length.fault();
  if (written.points.empty()) {
    return rules_fault("points is empty; give at least one length, as in {3: 1}");
  }
  std::array<std::optional<uint32_t>, kMaxWordLength + 1> steps;
  uint32_t last = 0;
  for (const auto& [length_text, text] : written.points) {
    const auto length = read_number(length_text, "a length in points", 1, kMaxWordLength);
    if (!length) return length.fault();
    const auto points = read_number(text, "the points for length " + length_text, 0, kMaxPoints);
    if (!points) return points.fault();
    steps[*length] = *points;
    last = std::max(last, *length);
  }
  Rules rules{*min_length};
  if (!written.max_length.empty()) {
    const auto max_length = read_number(written.max_length, "max_length", 1, kMaxWordLength);
    if (!max_length) return max_length.fault();
    if (*max_length < *min_length)
      return rules_fault("max_length " + written.max_length + " is less than min_length " +
                         written.min_length);
    rules.max_length = *max_length;
  }
  for (uint32_t length = 1; length <= kMaxWordLength; ++length) {
    const uint32_t further = length > last ? written.points_per_further_letter : 0;
    rules.points[length] = steps[length].value_or(rules.points[length - 1] + further);
  }
  if (written.letter_points) {
    const auto letter_points = read_letter_points(written);
    if (!letter_points) return letter_points.fault();
    rules.letter_points = *letter_points;
  }
  return rules;
}

void Rules::fold_letters(const Spelling& spelling) {
  if (!letter_points) return;
  std::map<std::string, uint32_t> entries;
  for (const auto& [letters, value] : *letter_points) entries[spelling.fold(letters)] = value;
  for (const auto& [letters, value] : *letter_points) entries[letters] = value;
  letter_points->assign(entries.begin(), entries.end());
}

}  // namespace boggle
