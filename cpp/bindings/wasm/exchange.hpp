#pragma once

// How values cross to and from JavaScript, whose side is web/engine/core.js. A call's arguments are
// written into one buffer, and what it gives is left in another, as JSON unless it says otherwise.

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "boggle/fault.hpp"
#include "boggle/spelling.hpp"

#define BOGGLE_EXPORT(name) extern "C" [[clang::export_name(#name)]] auto boggle_##name

namespace boggle::wasm {

// Reads the arguments in order. A number takes four bytes; a text or a list follows its length.
class Arguments {
 public:
  Arguments();

  uint32_t number() {
    uint32_t value;
    std::memcpy(&value, take(sizeof value), sizeof value);
    return value;
  }
  // The high half first.
  uint64_t wide_number() {
    const uint64_t high = number();
    return high << 32 | number();
  }
  std::string_view text() {
    const uint32_t size = number();
    return {take(size), size};
  }
  std::u32string code_points();
  Spelling spelling();
  std::pair<std::string, std::string> pair() { return {std::string(text()), std::string(text())}; }

  template <class Item, class Read>
  std::vector<Item> list(Read read) {
    std::vector<Item> items(number());
    for (Item& item : items) item = read();
    return items;
  }
  template <class Text = std::string_view>
  std::vector<Text> texts() {
    return list<Text>([this] { return text(); });
  }

 private:
  const char* take(size_t size) { return std::exchange(next_, next_ + size); }

  const char* next_;
};

// The answer's buffer, emptied.
std::string& new_answer();

// Answers with a fault, and gives the false that a call then returns.
bool refuse(const Fault& fault);

// Appends a JSON list, with `append_item` for each item.
void append_list(std::string& json, const auto& items, const auto& append_item) {
  const char* separator = "";
  json += '[';
  for (const auto& item : items) {
    json += std::exchange(separator, ",");
    append_item(item);
  }
  json += ']';
}

}  // namespace boggle::wasm
