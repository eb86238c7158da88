#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace boggle {

inline constexpr char32_t kCodePointCount = 0x110000;

// Decodes the code point at `at` and steps past it. Malformed text gives U+FFFD or another wrong
// code point beyond ASCII, but is never read past its end.
constexpr char32_t next_code_point(std::string_view text, size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  const int length = std::countl_one(lead);
  char32_t point = lead & (0x7Fu >> length);
  for (int i = 1; i < length && at < text.size(); ++i) point = point << 6 | (text[at++] & 0x3F);
  return point >= 0x80 && point < kCodePointCount ? point : U'\uFFFD';
}

constexpr size_t count_code_points(std::string_view text) {
  size_t count = 0;
  for (size_t at = 0; at < text.size(); ++count) next_code_point(text, at);
  return count;
}

constexpr bool all_code_points(std::string_view text, const auto& holds) {
  for (size_t at = 0; at < text.size();) {
    if (!holds(next_code_point(text, at))) return false;
  }
  return true;
}

// Writes up to four bytes, and returns their end.
constexpr char* write_code_point(char* to, char32_t point) {
  const int trailing = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  *to++ = static_cast<char>(trailing == 0 ? point : 0xFF80u >> trailing | point >> 6 * trailing);
  for (int i = trailing - 1; i >= 0; --i) *to++ = static_cast<char>(0x80 | (point >> 6 * i & 0x3F));
  return to;
}

inline void append_code_point(std::string& text, char32_t point) {
  if (point < 0x80) return text.push_back(static_cast<char>(point));
  char bytes[4];
  text.append(bytes, write_code_point(bytes, point));
}

}  // namespace boggle
