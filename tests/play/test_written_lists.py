import pytest

from boggle._play.written_lists import split_words


@pytest.mark.parametrize(
    "text",
    [
        "eat sea teas",
        "eat,sea, teas,",
        "eat;sea\tteas",
        "\ufeffeat\r\n\r\n sea\xa0\rteas",
        "1. eat\n2. sea\n3. teas",
        "1)eat 2)sea 10)teas",
        "(1) eat #2 sea 3 - teas",
        "- eat\n* sea\n• teas",
        '"eat", “sea”, teas.',
        "„eat“ «sea» (teas)",
        "¡eat! sea? teas…",
        "eat/sea / teas",
    ],
)
def test_separators_numbering_and_bullets_are_not_words(text):
    assert split_words(text) == ["eat", "sea", "teas"]


def test_entries_are_kept_as_typed_for_the_scorer_to_judge():
    assert split_words("EAT eat don't x-ray 3d r2d2") == [
        "EAT",
        "eat",
        "don't",
        "x-ray",
        "3d",
        "r2d2",
    ]


def test_an_empty_list_has_no_words():
    assert split_words(" \n, 1.") == []
