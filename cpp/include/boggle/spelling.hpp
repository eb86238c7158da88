#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace boggle {

// What becomes of a letter in play, such as "é" to "e". docs/languages.md explains the fields.
// Texts are in lower case and NFC, which is the host's work.
struct Spelling {
  bool folds = false;  // accents and ligatures, of Latin and Greek letters. The rest needs it
  std::u32string drops = {};
  std::u32string keeps = {};
  std::vector<std::pair<std::u32string, std::u32string>> replaces = {};

  std::string fold(std::string_view text) const;
  std::u32string fold(std::u32string_view text) const;
};

}  // namespace boggle
