#pragma once

#include "kernel/count_words.hpp"
#include "kernel/graph_walk.hpp"
#include "kernel/kernel.hpp"
#include "kernel/queue_search.hpp"
#include "kernel/window_walk.hpp"

namespace boggle {

template <class Lanes, class Walk>
bool search_with_walk(const PackedEdges& edges, const CellGraph& graph, Queue& queue,
                      uint32_t starts) {
  return graph.leaves_trail ? search_flat<Lanes, Walk, true>(edges, graph, queue, starts)
                            : search_flat<Lanes, Walk, false>(edges, graph, queue, starts);
}

template <class Lanes, template <class, uint32_t> class LookUps>
bool search_graph(const PackedEdges& edges, const CellGraph& graph, Queue& queue, uint32_t starts) {
  return graph.cell_count <= kCellsPerPart
             ? search_with_walk<Lanes, GraphWalk<Lanes, 1, LookUps<Lanes, 1>>>(edges, graph, queue,
                                                                               starts)
             : search_with_walk<Lanes, GraphWalk<Lanes, 2, LookUps<Lanes, 2>>>(edges, graph, queue,
                                                                               starts);
}

// All of a target's vector code, from its lane operations and its kind of look-ups.
template <class Lanes, template <class, uint32_t> class LookUps>
consteval Kernel kernel_of(const char* name) {
  return {name, search_graph<Lanes, LookUps>,
          search_flat<Lanes, WindowWalk<Lanes>, true, Surroundings>, count_words<Lanes>};
}

}  // namespace boggle
