#include "base/wording.hpp"

#include "base/utf8.hpp"

namespace boggle {
namespace {

constexpr size_t kLongestQuote = 40;

constexpr bool is_unseen(char32_t point) {
  const auto within = [&](char32_t low, char32_t high) { return low <= point && point <= high; };
  return point < 0x20 || within(0x7F, 0xA0) || point == 0xAD || within(0x200B, 0x200F) ||
         within(0x2028, 0x202E) || within(0x2060, 0x206F) || within(0xD800, 0xDFFF) ||
         point == 0xFEFF;
}

}  // namespace

std::string with_commas(uint64_t number) {
  std::string text = std::to_string(number);
  for (size_t at = text.size(); at > 3;) text.insert(at -= 3, 1, ',');
  return text;
}

std::optional<uint32_t> whole_number(std::string_view text) {
  if (text.empty() || text.size() > 9 || text.find_first_not_of("0123456789") != text.npos)
    return {};
  uint32_t number = 0;
  for (const char digit : text) number = number * 10 + static_cast<uint32_t>(digit - '0');
  return number;
}

std::string quoted(std::string_view text) {
  std::string quote = "'";
  size_t at = 0;
  for (size_t count = 0; at < text.size() && count < kLongestQuote; ++count) {
    const char32_t point = next_code_point(text, at);
    if (!is_unseen(point)) {
      append_code_point(quote, point);
      continue;
    }
    quote += point < 0x100 ? "\\x" : "\\u";
    for (int shift = point < 0x100 ? 4 : 12; shift >= 0; shift -= 4) {
      quote += "0123456789abcdef"[point >> shift & 15];
    }
  }
  return quote + (at < text.size() ? "...'" : "'");
}

}  // namespace boggle
