#include "boggle/spelling.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace boggle {
namespace {

// Each small Latin or Greek letter that NFD takes apart, in order, and its first part.
constexpr std::u32string_view kAccented =
    U"àáâãäåçèéêëìíîïñòóôõöùúûüýÿāăąćĉċčďēĕėęěĝğġģĥĩīĭįĵķĺļľńņňōŏőŕŗřśŝşšţťũūŭůűųŵŷźżžơưǎǐǒǔǖǘ"
    U"ǚǜǟǡǣǧǩǫǭǯǰǵǹǻǽǿȁȃȅȇȉȋȍȏȑȓȕȗșțȟȧȩȫȭȯȱȳΐάέήίΰϊϋόύώϓϔḁḃḅḇḉḋḍḏḑḓḕḗḙḛḝḟḡḣḥḧḩḫḭḯḱḳḵḷḹḻḽḿṁṃṅṇṉ"
    U"ṋṍṏṑṓṕṗṙṛṝṟṡṣṥṧṩṫṭṯṱṳṵṷṹṻṽṿẁẃẅẇẉẋẍẏẑẓẕẖẗẘẙẛạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ"
    U"ἀἁἂἃἄἅἆἇἐἑἒἓἔἕἠἡἢἣἤἥἦἧἰἱἲἳἴἵἶἷὀὁὂὃὄὅὐὑὒὓὔὕὖὗὠὡὢὣὤὥὦὧὰὲὴὶὸὺὼᾀᾁᾂᾃᾄᾅᾆᾇᾐᾑᾒᾓᾔᾕᾖᾗᾠᾡᾢᾣᾤᾥᾦᾧᾰᾱᾲᾳᾴ"
    U"ᾶᾷῂῃῄῆῇ῍῎῏ῐῑῒῖῗ῝῞῟ῠῡῢῤῥῦῧῲῳῴῶῷ";
constexpr std::u32string_view kUnaccented =
    U"aaaaaaceeeeiiiinooooouuuuyyaaaccccdeeeeegggghiiiijklllnnnooorrrssssttuuuuuuwyzzzouaiouuu"
    U"uuaaægkooʒjgnaæøaaeeiioorruusthaeooooyιαεηιυιυουωϒϒabbbcdddddeeeeefghhhhhiikkkllllmmmnnn"
    U"noooopprrrrsssssttttuuuuuvvwwwwwxxyzzzhtwyſaaaaaaaaaaaaeeeeeeeeiioooooooooooouuuuuuuyyyy"
    U"ααααααααεεεεεεηηηηηηηηιιιιιιιιοοοοοουυυυυυυυωωωωωωωωαεηιουωααααααααηηηηηηηηωωωωωωωωααααα"
    U"ααηηηηη᾿᾿᾿ιιιιι῾῾῾υυυρρυυωωωωω";
static_assert(kAccented.size() == kUnaccented.size());

constexpr bool is_latin_or_greek(char32_t point) {
  return (point >= U'a' && point <= U'z') || (point >= 0xDF && point <= 0x2AF) ||
         (point >= 0x370 && point <= 0x3FF) || (point >= 0x1E00 && point <= 0x1FFF);
}

// Takes the code points of a text in turn, and gives `put` those of the folded text.
template <class Put>
auto folding(const Spelling& spelling, Put put) {
  return [&spelling, put, drops_accents = false](char32_t point) mutable {
    if (spelling.drops.find(point) != std::u32string::npos) return;
    if (drops_accents && point >= 0x300 && point <= 0x36F) return;
    drops_accents = spelling.folds && is_latin_or_greek(point);
    if (point < 0x80 || spelling.keeps.find(point) != std::u32string::npos) return put(point);
    for (const auto& [letter, letters] : spelling.replaces) {
      if (letter[0] == point) return void(std::ranges::for_each(letters, put));
    }
    if (!drops_accents) return put(point);
    const auto found = std::ranges::lower_bound(kAccented, point);
    if (found != kAccented.end() && *found == point) {
      point = kUnaccented[static_cast<size_t>(found - kAccented.begin())];
    }
    if (point == U'æ' || point == U'œ') return put(point == U'æ' ? U'a' : U'o'), put(U'e');
    if (point == U'ß') put(point = U's');
    put(point);
  };
}

}  // namespace

std::string Spelling::fold(std::string_view text) const {
  std::string folded;
  folded.reserve(text.size());
  auto take = folding(*this, [&](char32_t point) { append_code_point(folded, point); });
  for (size_t at = 0; at < text.size();) take(next_code_point(text, at));
  return folded;
}

std::u32string Spelling::fold(std::u32string_view text) const {
  std::u32string folded;
  std::ranges::for_each(text, folding(*this, [&](char32_t point) { folded += point; }));
  return folded;
}

}  // namespace boggle
