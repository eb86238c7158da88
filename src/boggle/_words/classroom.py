"""The words that a teacher would not print."""

from boggle._base.data import data_path
from boggle._words.dictionary import Dictionary


def unfit_for_kids() -> set[str]:
    """Return what `kids` leaves out: rude words, whichever list has them, and rare spellings."""
    rude = Dictionary.from_file(data_path("unfit_for_kids.dawg"))
    return {*rude, *Dictionary.builtin("common")}.difference(Dictionary.builtin("kids"))
