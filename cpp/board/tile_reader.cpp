#include "board/tile_reader.hpp"

#include <algorithm>
#include <vector>

#include "base/utf8.hpp"
#include "base/wording.hpp"

namespace boggle {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

bool starts_with_qu(std::string_view text) {
  return text.size() >= 2 && ascii_lower(text[0]) == 'q' && ascii_lower(text[1]) == 'u';
}

// The length of the `[...]` or `{...}` that a text starts with, or zero.
size_t enclosed_length(std::string_view text, std::string_view pair) {
  if (!text.starts_with(pair[0])) return 0;
  const size_t end = text.find_first_of(pair, 1);
  return end != kNowhere && text[end] == pair[1] ? end + 1 : 0;
}

// How far a scan of a run's case steps: over brackets, a bonus or `Qu`, or else one byte.
size_t step_in_run(std::string_view run) {
  if (run.starts_with("Qu")) return 2;
  return std::max({enclosed_length(run, "[]"), enclosed_length(run, "{}"), size_t{1}});
}

bool is_bracketed(std::string_view text) {
  return !text.empty() && enclosed_length(text, "[]") == text.size();
}

std::string_view without_bonus(std::string_view field) {
  return field.ends_with('}') ? trimmed(field.substr(0, field.find('{'))) : field;
}

}  // namespace

Fault tile_fault(const std::string& cause, uint32_t row, uint32_t tile) {
  const std::string place = row > 0 ? "row " + std::to_string(row) + ", tile " : "tile ";
  return {Fault::Kind::kBoard, place + std::to_string(tile) + ": " + cause, row, tile};
}

std::string not_a_bonus(std::string_view text) {
  return quoted(text) +
         " is not a bonus; write one of 2l to 9l for the letter, or of 2w to 9w for the word, or "
         "dl, tl, dw or tw";
}

std::optional<std::string> set_bonus(Board& board, Cell cell, std::string_view text) {
  const std::optional<Bonus> bonus = Bonus::read(trimmed(text));
  if (!bonus) return not_a_bonus(text);
  if (board.tiles[cell] == Board::kHole) return "a hole cannot have a bonus";
  board.bonuses.resize(board.tiles.size());
  if (board.bonuses[cell] && board.bonuses[cell].bits != bonus->bits) {
    return "the tile has two bonuses, " + board.bonuses[cell].text() + " and " + bonus->text();
  }
  board.bonuses[cell] = *bonus;
  return {};
}

bool looks_like_a_tile(std::string_view field) {
  if (field.size() == 1) return true;
  // Only the last bonus, since a row may have one on its first tile and on its last.
  if (field.ends_with('}')) field = trimmed(field.substr(0, field.rfind('{')));
  return count_code_points(field) == 1 || is_bracketed(field) ||
         (field.size() == 2 && starts_with_qu(field)) || field.starts_with('-') ||
         field.ends_with('-');
}

bool looks_like_a_row(std::string_view field) {
  return count_code_points(without_bonus(field)) >= 4 && !looks_like_a_tile(field);
}

std::span<const QuPairs> readings_of_qu(std::span<const std::string_view> runs) {
  static constexpr QuPairs kMarked[] = {QuPairs::kCapitalized};
  static constexpr QuPairs kEither[] = {QuPairs::kNone, QuPairs::kAll};
  bool has_pair = false, has_capitalized = false, has_lower_case = false;
  for (std::string_view run : runs) {
    while (!run.empty()) {
      has_pair |= starts_with_qu(run);
      has_capitalized |= run.starts_with("Qu");
      has_lower_case |= run[0] >= 'a' && run[0] <= 'z';
      run.remove_prefix(step_in_run(run));
    }
  }
  if (has_capitalized && !has_lower_case) return kMarked;
  return std::span(kEither).first(has_pair ? 2 : 1);
}

MaybeFault check_case(std::span<const std::string_view> runs) {
  size_t capitals = 0, small = 0, mixed_row = 0;
  for (size_t row = 0; row < runs.size(); ++row) {
    const size_t capitals_before = capitals, small_before = small;
    for (std::string_view run = runs[row]; !run.empty();) {
      capitals += run[0] >= 'A' && run[0] <= 'Z';
      small += run[0] >= 'a' && run[0] <= 'z';
      run.remove_prefix(step_in_run(run));
    }
    if (!mixed_row && capitals > capitals_before && small > small_before) mixed_row = row + 1;
  }
  if (!mixed_row || small >= capitals) return {};
  return Fault{Fault::Kind::kBoard,
               quoted(runs[mixed_row - 1]) +
                   " has small letters among capitals; use one case, and write a long tile as "
                   "[th] and a bonus as e{2l}",
               static_cast<uint32_t>(mixed_row)};
}

MaybeFault TileReader::add_fields(std::span<const std::string_view> fields, uint32_t row) {
  for (uint32_t at = 0; at < fields.size(); ++at) {
    if (const Cause cause = add_field(fields[at])) return tile_fault(*cause, row, at + 1);
  }
  return {};
}

MaybeFault TileReader::add_run(std::string_view run, QuPairs pairs, uint32_t row) {
  for (uint32_t tile = 1; !run.empty(); ++tile) {
    size_t length = enclosed_length(run, "[]");
    if (pairs == QuPairs::kAll ? starts_with_qu(run)
                               : pairs == QuPairs::kCapitalized && run.starts_with("Qu")) {
      length = 2;
    }
    if (length == 0) next_code_point(run, length);
    while (const size_t bonus = enclosed_length(run.substr(length), "{}")) length += bonus;
    if (const Cause cause = add_field(run.substr(0, length))) return tile_fault(*cause, row, tile);
    run.remove_prefix(length);
    if (!run.empty() && run[0] == '{') {
      return tile_fault("a brace has no partner; write a bonus as e{2l}", row, tile);
    }
  }
  return {};
}

TileReader::Cause TileReader::add_field(std::string_view field) {
  field = trimmed(field);
  if (field.size() == 1 && static_cast<unsigned char>(field[0]) < 0x80 &&
      is_tile_letter(static_cast<char32_t>(field[0]))) {
    const char letter = ascii_lower(field[0]);
    board_.tiles.push_back(letter == 'q' && !notation_.bare_q ? Board::kQu : char32_t(letter));
    return {};
  }
  if (const std::string_view tile = without_bonus(field); tile.size() < field.size()) {
    if (tile.empty()) return "a bonus comes after its tile, as in e{2l}";
    if (Cause cause = add_field(tile)) return cause;
    const std::string_view bonus = field.substr(field.find('{'));
    if (bonus.find('{', 1) != kNowhere) return "a tile can have only one bonus";
    const auto cell = static_cast<Cell>(board_.tiles.size() - 1);
    return set_bonus(board_, cell, bonus.substr(1, bonus.size() - 2));
  }
  return add_tile(is_bracketed(field) ? field.substr(1, field.size() - 2) : field);
}

TileReader::Cause TileReader::add_tile(std::string_view tile) {
  if (tile.empty()) return "the tile is empty; write . for a hole";
  if (tile == "." || tile == "#" || tile == "_" || tile == "?") {
    board_.tiles.push_back(tile == "?" ? Board::kWild : Board::kHole);
    return {};
  }
  if (tile == "*" && notation_.is_layout) {
    board_.tiles.push_back(Board::kOpen);
    return {};
  }
  if (tile.find_first_of("[]") != kNowhere) {
    return "a bracket has no partner; write a long tile as [th]";
  }
  std::u32string text;
  std::vector<std::u32string> earlier;
  for (size_t start = 0, end = 0; end != kNowhere; start = end + 1) {
    end = tile.find_first_of("|/", start);
    std::u32string spelling;
    if (Cause cause = read_spelling(tile.substr(start, end - start), spelling)) return cause;
    if (std::ranges::find(earlier, spelling) != earlier.end()) continue;
    if (earlier.size() == kMaxTileSpellings) {
      return "the tile passes the limit of " + std::to_string(kMaxTileSpellings) + " spellings";
    }
    text += start == 0 ? spelling : U'|' + spelling;
    if (end != kNowhere) earlier.push_back(std::move(spelling));
  }
  board_.tiles.push_back(board_.tile_of(text));
  return {};
}

TileReader::Cause TileReader::read_spelling(std::string_view spelling, std::u32string& text) const {
  if (spelling.empty()) return "a bar needs letters on both sides, as in [a|b]";
  const bool only_ends = spelling.size() > 1 && spelling.starts_with('-');
  const bool only_starts = spelling.size() > 1 && spelling.ends_with('-');
  if (only_starts && only_ends) return "a tile starts a word, as [re-], or ends one, as [-ing]";
  const std::string_view letters = spelling.substr(only_ends, spelling.size() - only_starts);
  size_t count = 0;
  for (size_t at = 0; at < letters.size(); ++count) {
    const size_t start = at;
    const char32_t point = next_code_point(letters, at);
    if (!is_tile_letter(point, notation_.non_letters)) {
      return quoted(letters.substr(start, at - start)) +
             " is not a letter; a tile is letters, ? for a wild one, or . for a hole";
    }
    if (count < kMaxTileLength) text += point < 0x80 ? point | 0x20 : point;
  }
  if (count > kMaxTileLength) {
    return quoted(letters) + " has " + std::to_string(count) + " letters, past the limit of " +
           std::to_string(kMaxTileLength) + " per tile";
  }
  if (only_ends) text.insert(text.begin(), U'-');
  if (only_starts) text += U'-';
  return {};
}

}  // namespace boggle
