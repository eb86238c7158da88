// Fuzzes the DAWG, the kernels and the depth-first search against a naive search, and gives raw
// bytes to the core's readers of words and boards. docs/architecture.md says how to build it.

#include "tests/against_naive.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace boggle;
  tests::check_against_naive({data, size});

  const std::string text(data, data + std::min<size_t>(size, 200));
  const auto lexicon = tests::lexicon_of(text);
  for (const bool is_code : {false, true}) {
    Grid grid;
    if (lexicon->reader.read(text.substr(0, text.find('\n')), {.is_code = is_code}, grid)) {
      tests::require(grid.tiles.size() == size_t{grid.rows} * grid.columns, "a rectangle");
    }
  }
  return 0;
}
