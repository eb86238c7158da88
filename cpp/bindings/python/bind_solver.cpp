#include <pybind11/functional.h>

#include <optional>
#include <utility>

#include "bindings.hpp"
#include "boggle/json.hpp"
#include "boggle/solver.hpp"
#include "faults.hpp"
#include "host_solver.hpp"
#include "without_gil.hpp"
#include "words.hpp"

namespace boggle::python {
namespace {

using RulesFields =
    std::tuple<uint32_t, decltype(Rules::points), std::optional<Rules::LetterPoints>, bool,
               std::optional<uint32_t>, std::pair<bool, bool>>;

using ByLength = decltype(Rules::points);

std::pair<ByLength, std::optional<Rules::LetterPoints>> read_rules(
    std::string min_length, WrittenRules::Entries points, uint32_t further,
    std::optional<WrittenRules::Entries> letter_points, const std::vector<uint32_t>& non_letters,
    std::string max_length) {
  const Rules rules = value_of(Rules::read({min_length,
                                            points,
                                            further,
                                            letter_points,
                                            {non_letters.begin(), non_letters.end()},
                                            max_length}));
  return {rules.points, rules.letter_points};
}

HostSolver make_solver(const Dictionary& dictionary, const RulesFields& fields, size_t kernel,
                       const Spelling& spelling, bool reads_ascii, bool bare_q, py::function tidy) {
  const auto& [min_length, points, letter_points, cross_out, max_length, adjacency] = fields;
  Rules rules{min_length,
              points,
              letter_points,
              cross_out,
              max_length.value_or(kNoMaxLength),
              {adjacency.first, adjacency.second}};
  rules.fold_letters(spelling);
  return {Solver(dictionary, rules, kernel), spelling, reads_ascii, bare_q, std::move(tidy)};
}

// A text that needs no tidying: it is all ASCII, and has no quote that could make it JSON.
std::optional<std::string_view> as_plain_text(PyObject* object) {
  if (!PyUnicode_CheckExact(object) || !PyUnicode_IS_COMPACT_ASCII(object)) return {};
  const std::string_view text(static_cast<const char*>(PyUnicode_DATA(object)),
                              static_cast<size_t>(PyUnicode_GET_LENGTH(object)));
  if (text.find('"') != text.npos || text.find('\'') != text.npos) return {};
  return text;
}

Board board_of(const HostSolver& host, py::handle source) {
  if (const auto text = as_plain_text(source.ptr()); text && host.reads_ascii) {
    Board board;
    raise_if(read_board(*text, {.bare_q = host.bare_q}, board));
    return board;
  }
  return board_of_code(host.tidy(source).cast<std::string>(), host.spelling);
}

// Gives the value of `search(board, poll)`, or raises its fault.
auto run(const HostSolver& host, py::handle source, const auto& search) {
  const Board board = board_of(host, source);
  return value_of(without_gil_if_slow([&](const Poll& poll) { return search(board, poll); }));
}

int64_t score(const HostSolver& host, py::handle source) {
  return run(host, source,
             [&](const Board& board, const Poll& poll) {
               return host.solver.summarize(board, poll);
             })
      .score;
}

Solution solve(const HostSolver& host, py::handle source) {
  return run(host, source,
             [&](const Board& board, const Poll& poll) { return host.solver.solve(board, poll); });
}

template <auto solve_at>
Solution solve_at_cell(const HostSolver& host, py::handle source, Cell cell) {
  return run(host, source, [&](const Board& board, const Poll& poll) {
    if (cell >= board.tiles.size()) throw py::index_error("no such cell");
    return (host.solver.*solve_at)(board, cell, poll);
  });
}

py::tuple fields_of(const Verdict& verdict) {
  return py::make_tuple(name_of(verdict.status), verdict.points,
                        verdict.path.empty() ? py::none() : make_path(verdict.path));
}

WrittenWord written(std::string text, py::handle path) {
  return {std::move(text), path.is_none() ? std::nullopt : std::optional(read_path(path))};
}

py::tuple trace(const HostSolver& host, py::handle source, py::handle cells) {
  const std::vector<Position> path = read_path(cells);
  const Trace trace = run(host, source, [&](const Board& board, const Poll& poll) {
    return host.solver.trace(board, path, poll);
  });
  return py::make_tuple(trace.text, name_of(trace.status), trace.points,
                        make_path(trace.next_cells));
}

py::tuple check(const HostSolver& host, py::handle source, std::string text, py::handle path) {
  const WrittenWord word = written(std::move(text), path);
  return fields_of(run(host, source, [&](const Board& board, const Poll& poll) {
    return host.solver.check(board, word, poll);
  }));
}

py::tuple score_round(const HostSolver& host, py::handle source,
                      const std::vector<std::vector<std::pair<std::string, py::object>>>& entries,
                      const std::vector<std::string>& allowed,
                      const std::function<bool(uint32_t)>& is_letter, const WordMaker& maker) {
  std::vector<std::vector<WrittenWord>> lists;
  for (const auto& list : entries) {
    lists.emplace_back();
    for (const auto& [text, path] : list) lists.back().push_back(written(text, path));
  }
  const ScoredRound round = run(host, source, [&](const Board& board, const Poll& poll) {
    poll();  // Long lists take long, however easy the board.
    return host.solver.score_round(board, lists, allowed, std::ref(is_letter), poll);
  });
  py::list judged;
  for (const std::vector<Verdict>& verdicts : round.verdicts) {
    py::list list;
    for (const Verdict& verdict : verdicts) list.append(fields_of(verdict));
    judged.append(list);
  }
  return py::make_tuple(judged, maker.make(round.missed));
}

}  // namespace

void bind_solver(py::module_& module) {
  make_shared_positions();
  module.def("read_rules", &read_rules);
  module.def("kernels", &kernel_names);

  py::class_<Solution>(module, "Solution")
      .def_property_readonly("score", [](const Solution& self) { return self.summary.score; })
      .def("__len__", [](const Solution& self) { return self.words.size(); })
      .def("json", [](const Solution& self, std::string_view code) {
        std::string json;
        append_json(json, code, self);
        return py::bytes(json);
      });

  py::class_<WordMaker>(module, "WordMaker")
      .def(py::init<py::type>())
      .def("make",
           [](const WordMaker& self, const Solution& found) { return self.make(found.words); });

  py::class_<HostSolver>(module, "Solver")
      .def(py::init(&make_solver))
      .def("score", &score)
      .def("solve", &solve)
      .def("solve_from", &solve_at_cell<&Solver::solve_from>)
      .def("solve_through", &solve_at_cell<&Solver::solve_through>)
      .def("trace", &trace)
      .def("check", &check)
      .def("score_round", &score_round);
}

}  // namespace boggle::python
