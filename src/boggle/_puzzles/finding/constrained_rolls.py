"""Rolls in which some tiles are chosen, and the other dice make up the vowels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from boggle._puzzles.board_space import Fillings
from boggle._puzzles.draws import Draws
from boggle._puzzles.numbered_dice import NumberedDice


class ConstrainedRolls:
    """The rolls of some dice that show from `vowels[0]` to `vowels[1]` vowels."""

    def __init__(
        self,
        dice: NumberedDice,
        is_vowel: Sequence[bool],
        vowels: tuple[int, int],
        *,
        fixed_vowels: int = 0,
        are_real: bool = True,
    ) -> None:
        """`is_vowel` is by tile. The count includes `fixed_vowels`, which are on no die.

        Dice that are not real stand in for a layout's `*`, and each has every letter.
        """
        self.are_real = are_real
        self.dice = dice
        self._is_vowel = np.array(is_vowel, bool)
        self._low, self._high = vowels
        self._fixed_vowels = fixed_vowels
        self._may_be_vowel = np.asarray(dice.can_show[:, self._is_vowel].any(axis=1))
        self._must_be_vowel = np.asarray(~dice.can_show[:, ~self._is_vowel].any(axis=1))
        # Spending the dice that have no choice of kind leaves the widest range to the rest.
        self._has_choice = (self._may_be_vowel & ~self._must_be_vowel).tolist()
        self._choiceless_first = sorted(range(len(dice)), key=self._has_choice.__getitem__)

    def fault(self, tiles: Sequence[int]) -> str | None:
        """Say why no roll shows all these tiles, if none does."""
        if len(tiles) > len(self.dice):
            return f"that takes at least {len(tiles)} tiles, and there is room for {len(self.dice)}"
        if (dice := self.dice.dice_for(tiles, self._choiceless_first)) is None:
            return "these dice cannot show all those letters at once; a layout needs no dice"
        return self._vowel_fault(tiles, dice)

    def have_the_vowels(self, fillings: Fillings) -> NDArray[np.bool_]:
        counts = self._fixed_vowels + self._is_vowel[fillings].sum(axis=1)
        return np.asarray((self._low <= counts) & (counts <= self._high))

    def roll(self, tiles: Sequence[int], draws: Draws) -> Fillings:
        """Return some tiles, in which `fault` must find none, and then the other dice's."""
        order = draws.shuffled(range(len(self.dice)))
        faces, is_vowel = self.dice.faces, self._is_vowel.tolist()
        used = self.dice.dice_for(tiles, order)
        if used is not None and self._vowel_fault(tiles, used):
            used = self.dice.dice_for(tiles, sorted(order, key=self._has_choice.__getitem__))
        assert used is not None, "the tiles have no fault"

        shown = dict(zip(used, tiles, strict=True))
        loose = draws.shuffled(die for die in range(len(faces)) if die not in shown)
        shown |= {die: draws.choice(faces[die]) for die in loose}
        count = self._fixed_vowels + sum(is_vowel[tile] for tile in shown.values())
        for die in draws.shuffled(loose):
            if self._low <= count <= self._high:
                break
            is_short = count < self._low
            if turns := [tile for tile in faces[die] if is_vowel[tile] == is_short]:
                count += is_short - is_vowel[shown[die]]
                shown[die] = draws.choice(turns)
        return np.array([*shown.values()], np.int16)

    def _vowel_fault(self, tiles: Sequence[int], dice: Sequence[int]) -> str | None:
        shown = self._fixed_vowels + int(self._is_vowel[list(tiles)].sum())
        fewest, most = (
            shown + int(kind.sum() - kind[list(dice)].sum())
            for kind in (self._must_be_vowel, self._may_be_vowel)
        )
        if fewest <= self._high and self._low <= most:
            return None
        return f"vowels cannot be met, since such a board shows {fewest} to {most}"
