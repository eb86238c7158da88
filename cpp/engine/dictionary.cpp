#include "boggle/dictionary.hpp"

#include <utility>

#include "engine/lexicon.hpp"
#include "words/image.hpp"
#include "words/word_gatherer.hpp"

namespace boggle {

size_t Dictionary::size() const { return lexicon_->dawg.word_count(); }
bool Dictionary::contains(std::string_view word) const { return lexicon_->dawg.contains(word); }
bool Dictionary::has_prefix(std::string_view text) const { return lexicon_->dawg.has_prefix(text); }
uint64_t Dictionary::hash() const { return lexicon_->dawg.hash(); }

std::optional<WordRank> Dictionary::rank_of(std::string_view word) const {
  return lexicon_->dawg.rank_of(word);
}

std::string Dictionary::spell(WordRank first, WordRank last) const {
  return lexicon_->dawg.spell(first, last);
}

std::u32string Dictionary::letters() const {
  const Alphabet& alphabet = lexicon_->dawg.alphabet();
  std::u32string points;
  for (Letter letter = 0; letter < alphabet.size(); ++letter) points += alphabet.code_point(letter);
  return points;
}

bool Dictionary::operator==(const Dictionary& other) const {
  return lexicon_ == other.lexicon_ || lexicon_->dawg == other.lexicon_->dawg;
}

DictionaryBuilder::DictionaryBuilder(std::function<bool(char32_t)> is_letter)
    : gatherer_(std::make_unique<WordGatherer>(std::move(is_letter))) {}

DictionaryBuilder::~DictionaryBuilder() = default;

MaybeFault DictionaryBuilder::add_lines(std::string_view text, const Poll& poll) {
  return gatherer_->add_lines(text, poll);
}

size_t DictionaryBuilder::not_letters() const { return gatherer_->not_letters(); }
size_t DictionaryBuilder::too_long() const { return gatherer_->too_long(); }

Dictionary DictionaryBuilder::build(const Poll& poll) {
  return Dictionary(std::make_shared<const Lexicon>(gatherer_->build(poll)));
}

Result<SavedDictionary> SavedDictionary::read(std::string_view contents) {
  Result<ImageContents> read = read_contents(contents);
  if (!read) return read.fault();
  return SavedDictionary{Dictionary(std::make_shared<const Lexicon>(std::move(read->dawg))),
                         std::move(read->language), read->fold_accents};
}

std::string SavedDictionary::contents() const {
  return write_contents(dictionary.lexicon_->dawg, language, fold_accents);
}

}  // namespace boggle
