#pragma once

// The saved form of a dictionary. Numbers are unsigned, of four bytes, lowest first.
//
// The image:
//   8 bytes   89 42 4F 47 47 4C 45 00, which is "BOGGLE" between two bytes that no text has
//   number    the version: 2 if it has tiers, and otherwise 1
//   number    the CRC-32 of all that follows it
//   number    the size of the contents
//   number    the size of the contents as a zlib stream, and then that stream
//   number    in version 2, the size of the tiers as a zlib stream, and then that stream
//
// The tiers are a byte for each word in sorted order, from 1 to 5. They are a stream of their own,
// so that a host need not inflate them to solve.
//
// The contents:
//   number    1 if accents are folded, or 0
//   number    the size of the language's name, and then that name in ASCII
//   number    the count of letters, and then a number for each: its code point, in rising order
//   numbers   the counts of nodes, of edges, and of edges that are links
//   a byte for each node    its count of edges
//   a byte for each node    1 if it ends a word, or 0
//   a byte for each edge    its letter; a node's are in rising order
//   a byte for each edge    1 if it is a link, or 0
//   four planes of a byte for each link   the index of its target, lowest bytes first
//
// Nodes come in the order in which a depth-first walk finishes them, so the root is last. An edge
// by which that walk first meets its target needs no index: a node's such targets are the latest
// nodes that no such edge leads to yet. Every other edge is a link.

#include <string>
#include <string_view>

#include "boggle/fault.hpp"
#include "words/dawg.hpp"

namespace boggle {

struct ImageContents {
  Dawg dawg;
  std::string language;
  bool fold_accents;
};

std::string write_contents(const Dawg& dawg, std::string_view language, bool fold_accents);
// Gives only a graph that keeps every invariant and limit that a built one does, but minimality.
Result<ImageContents> read_contents(std::string_view contents);

}  // namespace boggle
