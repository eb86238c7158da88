#include "boggle/json.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

namespace boggle {
namespace {

constexpr size_t kWidestNumber = 7;  // of a row, a column or a word's points
constexpr size_t kMostBytesPerPosition = sizeof "[, ], " + 2 * kWidestNumber;
constexpr size_t kMostBytesPerWord =
    sizeof R"({"text": "", "points": , "path": []}, )" + kWidestNumber;

// These write into room that is made once, since a string's own checks would cost more than the
// rest. Each gives its end.

char* put_text(char* to, std::string_view text) {
  std::memcpy(to, text.data(), text.size());
  return to + text.size();
}

char* put_number(char* to, int64_t number) {
  if (number >= 10) return std::to_chars(to, to + kWidestNumber, number).ptr;
  *to = static_cast<char>('0' + number);
  return to + 1;
}

// Each item of a list is followed by a comma and a space, and the last pair is then taken back.
char* put_path(char* to, std::span<const Position> path) {
  to = put_text(to, "[");
  for (const auto [row, column] : path) {
    if (std::max(row, column) >= 10) {
      to = put_text(put_number(put_text(put_number(put_text(to, "["), row), ", "), column), "], ");
      continue;
    }
    char* const pair = std::exchange(to, put_text(to, "[0, 0], "));
    pair[1] = static_cast<char>('0' + row);
    pair[4] = static_cast<char>('0' + column);
  }
  return put_text(to - (path.empty() ? 0 : 2), "]");
}

void append(std::string& json, size_t most_bytes, const auto& put) {
  const size_t size = json.size();
  json.resize(size + most_bytes);
  json.resize(static_cast<size_t>(put(json.data() + size) - json.data()));
}

}  // namespace

void append_json(std::string& json, std::span<const Position> path) {
  append(json, 2 + path.size() * kMostBytesPerPosition,
         [&](char* to) { return put_path(to, path); });
}

void append_json(std::string& json, const Words& words, size_t first, size_t last,
                 bool with_paths) {
  const auto put_word = [&](char* to, size_t word) {
    to = put_text(put_text(to, R"({"text": ")"), words.text(word));
    to = put_number(put_text(to, R"(", "points": )"), words.points[word]);
    if (with_paths) to = put_path(put_text(to, R"(, "path": )"), words.path(word));
    return put_text(to, "}, ");
  };
  // A few words at a time, since the room is far more than they take.
  constexpr size_t kWordsAtOnce = 1024;
  json += '[';
  for (size_t start = first; start < last; start += kWordsAtOnce) {
    const size_t end = std::min(start + kWordsAtOnce, last);
    const auto bytes = static_cast<size_t>(words.text_offsets[end] - words.text_offsets[start]);
    const auto positions = static_cast<size_t>(words.path_offsets[end] - words.path_offsets[start]);
    append(json, (end - start) * kMostBytesPerWord + bytes + positions * kMostBytesPerPosition,
           [&](char* to) {
             for (size_t word = start; word < end; ++word) to = put_word(to, word);
             return end == last ? to - 2 : to;
           });
  }
  json += ']';
}

void append_json(std::string& json, std::string_view code, const Solution& solution) {
  json.append(R"({"board": ")").append(code).append(R"(", "score": )");
  json.append(std::to_string(solution.summary.score)).append(R"(, "words": )");
  append_json(json, solution.words, 0, solution.words.size());
  json += '}';
}

}  // namespace boggle
