// Making solvers, and their calls on the current board. JavaScript holds a solver, and a
// dictionary that solvers share, by its address.

#include "base/utf8.hpp"
#include "boards.hpp"
#include "boggle/json.hpp"
#include "boggle/solver.hpp"
#include "exchange.hpp"

// Whether a code point is a letter, in the words that are being added or allowed.
[[clang::import_module("host"), clang::import_name("is_letter")]] bool host_is_letter(char32_t);

namespace boggle::wasm {
namespace {

// A batch is gathered here a piece at a time, and its boards keep their memory for the next.
std::vector<Board> batch;

WrittenRules read_rules(Arguments& arguments) {
  const auto entries = [&] {
    return arguments.list<WrittenRules::Entries::value_type>([&] { return arguments.pair(); });
  };
  return {std::string(arguments.text()),
          entries(),
          arguments.number(),
          arguments.number() ? std::optional(entries()) : std::nullopt,
          arguments.code_points(),
          std::string(arguments.text())};
}

std::vector<Position> read_path(Arguments& arguments) {
  return arguments.list<Position>([&] {
    return Position{static_cast<int32_t>(arguments.number()),
                    static_cast<int32_t>(arguments.number())};
  });
}

WrittenWord read_word(Arguments& arguments) {
  return {std::string(arguments.text()),
          arguments.number() ? std::optional(read_path(arguments)) : std::nullopt};
}

bool answer_words(const Result<Solution>& solution) {
  if (!solution) return refuse(solution.fault());
  append_json(new_answer(), solution->words, 0, solution->words.size());
  return true;
}

void append_verdict(std::string& json, const Verdict& verdict) {
  json += R"({"status":")";
  json += name_of(verdict.status);
  json += R"(","points":)" + std::to_string(verdict.points) + R"(,"path":)";
  if (verdict.path.empty()) {
    json += "null";
  } else {
    append_json(json, verdict.path);
  }
  json += '}';
}

}  // namespace

// Gives where the image's zlib stream starts and ends, and its size when inflated.
BOGGLE_EXPORT(open_image)()->bool {
  const std::string_view image = Arguments().text();
  const auto stream = SavedDictionary::open(image);
  if (!stream) return refuse(stream.fault());
  const auto start = static_cast<size_t>(stream->deflated.data() - image.data());
  std::string& json = new_answer();
  append_list(json,
              std::array{start, start + stream->deflated.size(), stream->inflated_size,
                         stream->deflated_tiers.size()},
              [&](size_t number) { json += std::to_string(number); });
  return true;
}

// Gives null with a fault. The answer is 1 or 0 for whether accents are folded, and any language.
BOGGLE_EXPORT(read_image)()->Dictionary* {
  const auto saved = SavedDictionary::read(Arguments().text());
  if (!saved) return refuse(saved.fault()), nullptr;
  new_answer() = (saved->fold_accents ? '1' : '0') + saved->language;
  return new Dictionary(saved->dictionary);
}

BOGGLE_EXPORT(read_words)()->Dictionary* {
  DictionaryBuilder builder([](char32_t point) { return host_is_letter(point); });
  const MaybeFault fault = builder.add_lines(Arguments().text());
  if (fault) return refuse(*fault), nullptr;
  return new Dictionary(builder.build());
}

// Not JSON: the letters that its words use.
BOGGLE_EXPORT(letters)(const Dictionary* dictionary)->void {
  std::string& answer = new_answer();
  for (const char32_t letter : dictionary->letters()) append_code_point(answer, letter);
}

// Gives -1 for no word.
BOGGLE_EXPORT(rank_of)(const Dictionary* dictionary)->int32_t {
  const auto rank = dictionary->rank_of(Arguments().text());
  return rank ? static_cast<int32_t>(*rank) : -1;
}

BOGGLE_EXPORT(has_prefix)(const Dictionary* dictionary)->bool {
  return dictionary->has_prefix(Arguments().text());
}

BOGGLE_EXPORT(delete_dictionary)(Dictionary* dictionary)->void { delete dictionary; }

// The answer is the points for each length.
BOGGLE_EXPORT(new_solver)(const Dictionary* dictionary)->Solver* {
  Arguments arguments;
  auto rules = Rules::read(read_rules(arguments));
  if (!rules) return refuse(rules.fault()), nullptr;
  rules->cross_out = arguments.number();
  rules->adjacency = {arguments.number() != 0, arguments.number() != 0};
  std::string& json = new_answer();
  append_list(json, rules->points, [&](uint32_t points) { json += std::to_string(points); });
  rules->fold_letters(arguments.spelling());
  return new Solver(*dictionary, *rules);
}

BOGGLE_EXPORT(delete_solver)(Solver* solver)->void { delete solver; }

// Gives the score itself, or -1 with a fault.
BOGGLE_EXPORT(score)(const Solver* solver)->double {
  const auto summary = solver->summarize(current_board());
  if (summary) return static_cast<double>(summary->score);
  refuse(summary.fault());
  return -1;
}

BOGGLE_EXPORT(solve)(const Solver* solver)->bool {
  return answer_words(solver->solve(current_board()));
}

BOGGLE_EXPORT(solve_from)(const Solver* solver, Cell cell)->bool {
  return answer_words(solver->solve_from(current_board(), cell));
}

BOGGLE_EXPORT(solve_through)(const Solver* solver, Cell cell)->bool {
  return answer_words(solver->solve_through(current_board(), cell));
}

BOGGLE_EXPORT(check)(const Solver* solver)->bool {
  Arguments arguments;
  const auto verdict = solver->check(current_board(), read_word(arguments));
  if (!verdict) return refuse(verdict.fault());
  append_verdict(new_answer(), *verdict);
  return true;
}

// A text has only letters and question marks, so it needs no escapes.
BOGGLE_EXPORT(trace)(const Solver* solver)->bool {
  Arguments arguments;
  const auto trace = solver->trace(current_board(), read_path(arguments));
  if (!trace) return refuse(trace.fault());
  std::string& json = new_answer() = R"({"text":")" + trace->text + R"(","status":")";
  json += name_of(trace->status);
  json += R"(","points":)" + std::to_string(trace->points) + R"(,"next_cells":)";
  append_json(json, trace->next_cells);
  json += '}';
  return true;
}

BOGGLE_EXPORT(paths)(const Solver* solver)->bool {
  Paths paths(current_board(), Arguments().text(), solver->rules().adjacency);
  std::string& json = new_answer() = "[";
  for (auto path = paths.next(); !path || !path->empty(); path = paths.next()) {
    if (!path) return refuse(path.fault());
    if (json.size() > 1) json += ',';
    append_json(json, *path);
  }
  json += ']';
  return true;
}

BOGGLE_EXPORT(score_round)(const Solver* solver)->bool {
  Arguments arguments;
  const auto lists = arguments.list<std::vector<WrittenWord>>(
      [&] { return arguments.list<WrittenWord>([&] { return read_word(arguments); }); });
  const auto round = solver->score_round(current_board(), lists, arguments.texts<std::string>(),
                                         [](char32_t point) { return host_is_letter(point); });
  if (!round) return refuse(round.fault());
  std::string& json = new_answer() = R"({"verdicts":)";
  append_list(json, round->verdicts, [&](const auto& verdicts) {
    append_list(json, verdicts, [&](const Verdict& verdict) { append_verdict(json, verdict); });
  });
  json += R"(,"missed":)";
  append_json(json, round->missed, 0, round->missed.size());
  json += '}';
  return true;
}

// Moves the current board into the batch, and gives its number of tiles.
BOGGLE_EXPORT(keep_board)(size_t index)->size_t {
  if (batch.size() <= index) batch.resize(index + 1);
  std::swap(batch[index], current_board());
  return batch[index].tiles.size();
}

// Not JSON: the batch's scores, then its word counts, then its longest words, as doubles.
BOGGLE_EXPORT(score_batch)(const Solver* solver, size_t size)->bool {
  const auto read = [](size_t index, Board& board) -> MaybeFault {
    board = batch[index];
    return {};
  };
  std::vector<int64_t> all(3 * size);
  const SummaryColumns columns{all.data(), all.data() + size, all.data() + 2 * size};
  const std::vector<Fault> faults = solver->summarize(Batch{size, read}, columns, OnFault::kStop);
  if (!faults.empty()) return refuse(faults[0]);
  const std::vector<double> numbers(all.begin(), all.end());
  new_answer().assign(reinterpret_cast<const char*>(numbers.data()), sizeof(double) * all.size());
  return true;
}

}  // namespace boggle::wasm
