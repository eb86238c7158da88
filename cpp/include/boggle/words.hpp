#pragma once

// What searches give.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace boggle {

// A word's index in its dictionary's sorted order.
using WordRank = uint32_t;

// What a board's words come to.
struct Summary {
  int64_t score = 0;
  int64_t word_count = 0;
  int64_t longest = 0;      // the letters of the longest word
  int64_t most_points = 0;  // that one word earns

  bool operator==(const Summary&) const = default;
};

// A cell as users see it.
struct Position {
  int32_t row;
  int32_t column;

  bool operator==(const Position&) const = default;
};

void* allocate_column(size_t bytes);
void free_column(void* memory, size_t bytes);

// Leaves a vector's new elements unset, so that making room costs nothing, and asks for huge pages
// for a large one, since faults on small pages would cost as much as finding the words.
template <class T>
struct ColumnAllocator {
  using value_type = T;

  ColumnAllocator() = default;
  template <class U>
  ColumnAllocator(const ColumnAllocator<U>&) {}
  bool operator==(const ColumnAllocator&) const = default;

  T* allocate(size_t count) { return static_cast<T*>(allocate_column(count * sizeof(T))); }
  void deallocate(T* memory, size_t count) { free_column(memory, count * sizeof(T)); }
  template <class U>
  void construct(U* at) {
    ::new (static_cast<void*>(at)) U;
  }
  template <class U, class Value>
  void construct(U* at, Value&& value) {
    ::new (static_cast<void*>(at)) U(std::forward<Value>(value));
  }
};

template <class T>
using Column = std::vector<T, ColumnAllocator<T>>;

// Words as columns, laid out as Arrow lays them out. A board's words are in alphabetical order,
// each with the smallest of its best paths.
struct Words {
  Column<int64_t> points;
  Column<char> texts;  // UTF-8, end to end
  Column<int32_t> text_offsets{0};
  Column<Position> paths;  // end to end
  Column<int32_t> path_offsets{0};

  size_t size() const { return points.size(); }
  // For a writer. What is new is unset.
  void resize(size_t words, size_t bytes, size_t cells) {
    points.resize(words);
    texts.resize(bytes);
    text_offsets.resize(words + 1);
    paths.resize(cells);
    path_offsets.resize(words + 1);
  }
  std::string_view text(size_t word) const {
    return {texts.data() + text_offsets[word], texts.data() + text_offsets[word + 1]};
  }
  std::span<const Position> path(size_t word) const {
    return {paths.data() + path_offsets[word], paths.data() + path_offsets[word + 1]};
  }
};

struct Solution {
  Summary summary;
  Words words;
};

// The words of consecutive boards of a batch.
struct Solutions {
  Words words;
  Column<Summary> summaries;
  Column<int64_t> boards;  // for each word: its board's index, plus the batch's `first_number`
};

// What becomes of a written word: the first of these that applies. A lone word is never repeated
// or shared.
enum class Status : uint8_t {
  kRepeated,
  kTooShort,
  kTooLong,
  kNotInDictionary,
  kNotOnBoard,
  kShared,
  kOk
};

// As JSON has it, such as "too_short".
std::string_view name_of(Status status);

struct Verdict {
  Status status;
  uint32_t points = 0;              // zero unless it is kOk
  std::vector<Position> path = {};  // empty unless the word could have counted
};

// What a path spells so far, and how it can go on.
struct Trace {
  std::string text;  // where it is no word, `?` stands for a tile with a choice
  Status status;
  uint32_t points = 0;
  std::vector<Position> next_cells = {};  // in order: those that lead on to a word that counts
};

// A word that was traced earns its own path, and any other its best. The cells may be anything.
struct WrittenWord {
  std::string text;
  std::optional<std::vector<Position>> path = {};
};

struct ScoredRound {
  std::vector<std::vector<Verdict>> verdicts;  // for each word of each list
  Words missed;                                // the board's words that nobody wrote
};

}  // namespace boggle
