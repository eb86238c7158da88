import re

from boggle import Dictionary
from boggle._base.data import data_path

# These are spelt as an inflection of an unfit word would be, but are forms of another word.
LOOKALIKES = """assess assessed assesses assessing booties brass brasses buttes hosed hoses hosing
    less ping psychoses pubs raps spiced spices spicing spiked spikes spiking"""


def test_kids_holds_no_inflection_of_a_word_that_it_leaves_out():
    forms = {
        stem + ending
        for word in Dictionary.from_file(data_path("unfit_for_kids.dawg"))
        for stem in (word, word + word[-1], word.rstrip("e"), re.sub("y$", "i", word))
        for ending in ("s", "es", "ed", "ing")
    }
    assert forms.intersection(Dictionary.builtin("kids")) == set(LOOKALIKES.split())
