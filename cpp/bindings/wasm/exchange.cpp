#include "exchange.hpp"

#include "base/utf8.hpp"

namespace boggle::wasm {
namespace {

std::string arguments, answer;

const char* code_of(Fault::Kind kind) {
  switch (kind) {
    case Fault::Kind::kBoard:
      return "board_error";
    case Fault::Kind::kDictionary:
      return "dictionary_error";
    case Fault::Kind::kDice:
      return "dice_error";
    case Fault::Kind::kRules:
      return "rules_error";
    case Fault::Kind::kSearchLimit:
      return "search_limit_error";
  }
}

}  // namespace

Arguments::Arguments() : next_(arguments.data()) {}

std::u32string Arguments::code_points() {
  const std::string_view utf8 = text();
  std::u32string points;
  for (size_t at = 0; at < utf8.size();) points += next_code_point(utf8, at);
  return points;
}

Spelling Arguments::spelling() {
  using Replacement = decltype(Spelling::replaces)::value_type;
  return {number() != 0, code_points(), code_points(),
          list<Replacement>([this] { return Replacement{code_points(), code_points()}; })};
}

std::string& new_answer() {
  answer.clear();
  return answer;
}

// Not JSON, so that the message needs no escapes: four fields on a line each, and then the message.
bool refuse(const Fault& fault) {
  new_answer() = code_of(fault.kind);
  for (const size_t number : {size_t{fault.row}, size_t{fault.tile}, fault.index}) {
    answer += '\n' + std::to_string(number);
  }
  answer += '\n' + fault.message;
  return false;
}

// Makes the arguments' buffer that long, keeping what is in it.
BOGGLE_EXPORT(reserve)(size_t size)->char* {
  arguments.resize(size);
  return arguments.data();
}

BOGGLE_EXPORT(answer_start)()->const char* { return answer.data(); }

BOGGLE_EXPORT(answer_size)()->size_t { return answer.size(); }

}  // namespace boggle::wasm
