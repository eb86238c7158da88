#pragma once

#include <string_view>
#include <vector>

#include "board/fields.hpp"
#include "boggle/board.hpp"

namespace boggle {

// Lines that may be a grid of bonuses, which people write below a board's letters and a blank line.
class BonusGrid {
 public:
  explicit BonusGrid(Texts lines);

  // Whether the lines may be bonuses, if they cannot be more rows of letters.
  bool is_possible() const { return 2 * other_marks_ < marks_ + has_digit_; }
  // Whether they are bonuses if they fit.
  bool is_likely() const { return is_possible() && (bonuses_ > 0 || has_dash_); }
  // Whether they are meant as bonuses even if they do not fit, and not as more rows of letters.
  bool is_certain() const {
    return is_possible() && bonuses_ > 0 && (has_dash_ || has_digit_ || has_only_pairs_);
  }

  MaybeFault apply(Board& board) const;

 private:
  void add(std::string_view mark);

  std::vector<std::vector<std::string_view>> rows_;  // an empty mark is no bonus
  size_t marks_ = 0, bonuses_ = 0, other_marks_ = 0;
  bool has_dash_ = false, has_digit_ = false;
  bool has_only_pairs_ = true;  // the marks are set apart, and each is two characters or no bonus
};

}  // namespace boggle
