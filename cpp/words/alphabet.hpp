#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace boggle {

// A letter's position in its alphabet.
using Letter = uint8_t;
inline constexpr Letter kNoLetter = 255;
inline constexpr size_t kMaxAlphabet = 255;

// ASCII's letters are a to z. Only a host knows which of the other code points are letters.
constexpr bool may_be_letter(char32_t point) { return point >= 0x80 || point - U'a' < 26; }

// Numbers code points in their own order, so that words sort alike as letters and as text.
class Alphabet {
 public:
  // Takes code points that are distinct and in order, and at most kMaxAlphabet.
  explicit Alphabet(std::vector<char32_t> points);
  // Of the letters in a text, or nothing if it has too many distinct ones.
  static std::optional<Alphabet> of(std::string_view text);

  size_t size() const { return points_.size(); }
  // In UTF-8.
  size_t most_bytes_per_letter() const {
    return points_.empty() || points_.back() < 0x80 ? 1 : points_.back() < 0x800 ? 2 : 4;
  }
  char32_t code_point(Letter letter) const { return points_[letter]; }
  // kNoLetter for a code point outside the alphabet.
  Letter letter(char32_t point) const {
    return point < near_.size() ? near_[point] : search(point);
  }
  std::vector<Letter> letters(std::string_view text) const;

  bool operator==(const Alphabet&) const = default;

 private:
  Letter search(char32_t point) const;

  std::vector<char32_t> points_;
  std::array<Letter, 0x700> near_;  // by code point, from Latin to Arabic
};

}  // namespace boggle
