#pragma once

// Words are UTF-8, already spelled as the host's language spells them.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "boggle/fault.hpp"
#include "boggle/poll.hpp"
#include "boggle/words.hpp"

namespace boggle {

class Lexicon;
class WordGatherer;

// A set of words that never changes. Copies and threads share it.
class Dictionary {
 public:
  size_t size() const;
  bool contains(std::string_view word) const;
  // A word's place in the sorted order.
  std::optional<WordRank> rank_of(std::string_view word) const;
  bool has_prefix(std::string_view text) const;
  // The words of ranks `first` to before `last`, each followed by a line feed.
  std::string spell(WordRank first, WordRank last) const;
  // The letters that its words use, in order.
  std::u32string letters() const;
  uint64_t hash() const;
  bool operator==(const Dictionary& other) const;

 private:
  friend class DictionaryBuilder;
  friend class Solver;
  friend struct SavedDictionary;

  explicit Dictionary(std::shared_ptr<const Lexicon> lexicon) : lexicon_(std::move(lexicon)) {}

  std::shared_ptr<const Lexicon> lexicon_;
};

// Takes entries in any order and with repeats, and skips those that are not words.
class DictionaryBuilder {
 public:
  // `is_letter` is asked once about each code point beyond ASCII, whose letters are a to z.
  explicit DictionaryBuilder(std::function<bool(char32_t)> is_letter);
  ~DictionaryBuilder();

  // Adds an entry for each line. A fault's message is what the list has too much of.
  MaybeFault add_lines(std::string_view text, const Poll& poll = kNoPoll);
  // The entries skipped so far.
  size_t not_letters() const;
  size_t too_long() const;

  // Uses up the entries.
  Dictionary build(const Poll& poll = kNoPoll);

 private:
  std::unique_ptr<WordGatherer> gatherer_;
};

// A dictionary and its image, whose format is in cpp/words/image.hpp. An image is a header and a
// zlib stream. Every host has zlib, so the core leaves inflating and deflating to it:
//
//   to load   image -> `open` -> inflate -> `read`
//   to save   `contents` -> deflate -> `seal` -> image
//
// An image is outside input. A fault's message follows the name of its file, as in "is cut short".
struct SavedDictionary {
  struct Stream {
    std::string_view deflated;
    size_t inflated_size;
    std::string_view deflated_tiers;  // empty for none
  };

  // By its first bytes.
  static bool is_image(std::string_view bytes);
  static Result<Stream> open(std::string_view image);
  static Result<SavedDictionary> read(std::string_view contents);

  std::string contents() const;
  static std::string seal(const Stream& stream);

  Dictionary dictionary;
  std::string language;  // empty for none
  bool fold_accents = false;
};

}  // namespace boggle
