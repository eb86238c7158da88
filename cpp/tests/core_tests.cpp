// The core's own tests, which need no Python, and so run under sanitizers and emulators.
// The first line printed names the kernels that they cover on this processor.

#include <cstdio>
#include <random>
#include <stdexcept>
#include <utility>

#include "against_naive.hpp"
#include "boggle/dice.hpp"
#include "boggle/proof.hpp"
#include "outside_input.hpp"

namespace boggle::tests {
namespace {

std::vector<uint8_t> random_bytes(size_t count, uint32_t seed) {
  std::mt19937 random(seed);
  std::vector<uint8_t> bytes(count);
  for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(random());
  return bytes;
}

void random_cases_agree_with_the_naive_search() {
  size_t words = 0;
  for (uint32_t seed = 0; seed < 50; ++seed) words += check_against_naive(random_bytes(4000, seed));
  require(words > 1000, "the cases have words");
}

void the_graph_is_minimal() {
  const auto size_of = [](std::string_view lines) {
    return SavedDictionary{dictionary_of(lines), ""}.contents().size();
  };
  // Two letters more, and an edge for each, which leads to a node that is there already.
  require(size_of("tap\ntaps\ntip\ntips\ntop\ntops\n") == size_of("tap\ntaps\n") + 2 * (4 + 6),
          "suffixes are shared");
}

void a_full_queue_falls_back_to_depth_first() {
  std::string lines;
  for (size_t length = 1; length <= 25; ++length) lines += std::string(length, 'a') + '\n';
  for (size_t kernel = 0; kernel < kernel_names().size(); ++kernel) {
    const auto totals = totals_of(Solver(dictionary_of(lines), rules_of_length(1), kernel),
                                  {std::string(16, 'a'), "aa/aa", std::string(25, 'a')}, 1);
    require(totals == std::vector<Totals>{{136, 16, 16}, {10, 4, 4}, {325, 25, 25}},
            kernel_names()[kernel]);
  }
}

void a_large_board_agrees_with_each_words_own_search() {
  const std::vector<uint8_t> bytes = random_bytes(40'000, 2);
  Choices choose(bytes);
  std::set<std::string> words;
  std::string lines;
  for (int i = 0; i < 800; ++i)
    lines += *words.insert(choose.letters(2 + choose.below(7), 12)).first + '\n';
  NaiveBoard tiles{47, {}};
  while (tiles.tiles.size() < 33 * 47) tiles.tiles.push_back(choose_tile(choose, 12, false));
  const Board board = board_of(tiles.code());

  NaiveWords expected;
  for (const std::string& word : words) {
    const Result<std::vector<Position>> path = Paths(board, word).next();
    if (!path->empty()) expected[word] = {static_cast<uint32_t>(word.size()), *path};
  }
  require(expected.size() > 200, "the board has words");
  for (size_t kernel = 0; kernel < kernel_names().size(); ++kernel) {
    check_words(Solver(dictionary_of(lines), rules_of_length(1), kernel), board, expected);
  }
}

void threads_change_no_result() {
  const std::vector<Die> dice(16, Die{{{{0, 1, 2, 3, 4}, {}}}, std::vector<uint64_t>(16)});
  std::vector<std::string> codes;
  for (uint64_t i = 0; i < 1000; ++i) {
    Face faces[16];
    roll(dice, {1, 2}, i, faces);
    codes.emplace_back();
    for (const Face face : faces) codes.back() += "aeqst"[face];
    if (i % 100 == 0) codes.back() += codes.back() + codes.back() + codes.back();
  }
  const Solver solver(dictionary_of("east\nquest\nsea\nseats\ntea\ntests\n"));
  const auto alone = totals_of(solver, codes, 1);
  require(alone[0][0] > 0 && totals_of(solver, codes, 7) == alone, "seven threads agree with one");

  const auto read = [&](size_t index, Board& board) { return read_board(codes[index], {}, board); };
  const Result<std::vector<Solutions>> pieces = solver.solve(Batch{codes.size(), read, 7});
  size_t board = 0;
  for (const Solutions& piece : *pieces) {
    for (const Summary& summary : piece.summaries)
      require(summary.word_count == alone[board++][1],
              "threads list each board's words in its place");
  }
  require(board == codes.size(), "every board is listed");
}

void an_interrupt_stops_every_thread() {
  const Solver solver(dictionary_of(std::string(22, 'a') + "bab\n"));
  int polls = 0;
  try {
    totals_of(solver, std::vector(8, 'b' + std::string(9998, 'a') + 'b'), 4, [&] {
      if (++polls == 3) throw std::domain_error("stop");
    });
  } catch (const std::domain_error&) {
    return;
  }
  require(false, "the interrupt comes out");
}

// The Python tests have many more cases. This one is for the sanitizers and the other processors.
void a_proof_finds_what_trying_every_board_finds() {
  std::mt19937 random(4);
  std::string words;
  for (int word = 0; word < 300; ++word, words += '\n') {
    for (auto length = 2 + random() % 5; length-- > 0;) words += "abc"[random() % 3];
  }
  const Solver solver(dictionary_of(words), rules_of_length(2));
  Board layout;
  require(!read_board("***/***", {.is_layout = true}, layout), "the layout is read");
  const Result<Proof> proof = Proof::of(solver, layout, board_of("abc/"));
  std::vector<int64_t> every;
  for (int number = 0; number < 729; ++number) {
    Board board = layout;
    int left = number;
    for (char32_t& tile : board.tiles) tile = U"abc"[std::exchange(left, left / 3) % 3];
    every.push_back(solver.summarize(board)->score);
  }
  std::ranges::sort(every, std::greater{});
  std::erase_if(every, [least = every[40]](int64_t score) { return score < least; });
  for (const size_t bytes : {size_t{1} << 30, size_t{700'000}}) {
    const Proof::Query query{
        Proof::TileClasses(6, {{0, 1, 2}}), {}, 0, 1, every.back(), false, 729, bytes};
    std::vector<int64_t> scores;
    const auto found = proof->search(query);
    for (const Proof::Filling& filling : *found) scores.push_back(filling.score);
    std::ranges::sort(scores, std::greater{});
    require(scores == every, "the proof has every board");
  }
}

void a_fault_says_where_it_is() {
  Board board;
  const MaybeFault fault = read_board("abc/de{1w}f", {}, board);
  require(fault && fault->kind == Fault::Kind::kBoard && fault->row == 2 && fault->tile == 2,
          "a bad bonus has its row and tile");
}

void altered_inputs_are_refused_or_sound() {
  std::mt19937 random(3);
  const std::string code = "a[b|qu-]{2w}?/Qu.[-ab]",
                    contents = SavedDictionary{dictionary_of("ab\nabc\nbc\ncab\n"), ""}.contents();
  int boards = 0, images = 0;
  for (int i = 0; i < 600; ++i) {
    std::string text = code, image = contents;
    text[random() % text.size()] = code[random() % code.size()];
    image[random() % image.size()] = static_cast<char>(random() % 5);
    boards += check_board_text(text, {});
    images += check_image_contents(image);
  }
  require(boards > 50 && boards < 550 && images > 20 && images < 550, "some of each are refused");
}

}  // namespace
}  // namespace boggle::tests

int main() {
  using namespace boggle::tests;
  std::string names;
  for (const std::string_view name : boggle::kernel_names()) names.append(" ").append(name);
  std::printf("kernels:%s\n", names.c_str());
  random_cases_agree_with_the_naive_search();
  the_graph_is_minimal();
  a_full_queue_falls_back_to_depth_first();
  a_large_board_agrees_with_each_words_own_search();
  threads_change_no_result();
  an_interrupt_stops_every_thread();
  a_proof_finds_what_trying_every_board_finds();
  a_fault_says_where_it_is();
  altered_inputs_are_refused_or_sound();
  std::puts("the core's tests passed");
}
