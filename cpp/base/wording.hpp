#pragma once

// Pieces of the messages of faults.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace boggle {

// Such as 4,000,000.
std::string with_commas(uint64_t number);
// A number in decimal, unless it is negative or very large.
std::optional<uint32_t> whole_number(std::string_view text);
// A user's text in quotes, cut short if it is long, with what cannot be seen as an escape.
std::string quoted(std::string_view text);

}  // namespace boggle
