"""Saved dictionaries, which are outside input."""

import struct
import zlib
from pathlib import Path

import pytest

from boggle import Dictionary, DictionaryError, Solver

VERSION_1 = Path(__file__).with_name("version_1.dawg")
WORDS = ["año", "años", "nino", "niño", "niños", "sea", "seas", "te", "tea", "teas"]
HEADER = struct.Struct("<8s4I")


def loaded(folder, image):
    (folder / "image").write_bytes(image)
    return Dictionary.from_file(folder / "image")


def contents_of(image):
    return zlib.decompress(image[HEADER.size :])


def sealed(contents, version=1, size=None, tiers=None):
    """An image with a right checksum, written from the description of the format."""
    stream = zlib.compress(contents)
    checked = struct.pack("<2I", len(contents) if size is None else size, len(stream)) + stream
    if tiers is not None:
        checked += struct.pack("<I", len(tiers)) + tiers
    return b"\x89BOGGLE\0" + struct.pack("<2I", version, zlib.crc32(checked)) + checked


def with_tiers(tiers):
    return sealed(contents_of(VERSION_1.read_bytes()), version=2, tiers=zlib.compress(bytes(tiers)))


def test_an_image_of_version_2_opens_with_its_own_tiers(tmp_path):
    tiers = [1, 2, 5, 1, 2, 3, 4, 1, 5, 5]
    words = loaded(tmp_path, with_tiers(tiers))
    assert (list(words), list(map(words.tier, WORDS))) == (WORDS, tiers)
    assert list(words.up_to_tier(1)) == ["año", "niño", "te"]


@pytest.mark.parametrize("tiers", [[1] * 9, [1] * 11, [0] * 10, [6] * 10])
def test_crafted_tiers_are_refused_when_they_are_asked_for(tmp_path, tiers):
    words = loaded(tmp_path, with_tiers(tiers))
    with pytest.raises(DictionaryError, match="tiers is damaged"):
        words.tier("sea")


def test_an_image_of_version_1_opens_whole():
    words = Dictionary.from_file(VERSION_1)
    assert (list(words), words.language) == (WORDS, "spanish")
    assert [word.text for word in Solver(VERSION_1).solve("NÍ/ÑO")] == ["niño"]


@pytest.mark.parametrize("options", [{}, {"fold_accents": True}, {"language": "turkish"}])
@pytest.mark.parametrize("entries", [[], ["a"], ["Kapı", "été", "日本", "x" * 64]])
def test_a_saved_dictionary_is_the_same_dictionary(tmp_path, entries, options):
    words = Dictionary(entries, **options)
    words.save(tmp_path / "words.txt")
    again = Dictionary.from_file(tmp_path / "words.txt")
    assert (again, hash(again), list(again)) == (words, hash(words), list(words))
    assert (again.language, again.fold_accents) == (words.language, words.fold_accents)


def test_an_image_takes_another_spelling_on_request():
    assert "niño" not in list(Dictionary.from_file(VERSION_1, fold_accents=True))
    assert Dictionary.from_file(VERSION_1, language="french").language == "french"


@pytest.mark.parametrize("image", [VERSION_1.read_bytes(), with_tiers([1] * 10)], ids=["1", "2"])
def test_every_cut_and_every_altered_byte_is_refused(tmp_path, image):
    cuts = [image[:end] for end in range(len(image))]
    altered = [image[:at] + bytes([image[at] ^ 4]) + image[at + 1 :] for at in range(len(image))]
    for bad in [*cuts, *altered, image + b"\n"]:
        with pytest.raises(DictionaryError, match="image"):
            loaded(tmp_path, bad)


def test_a_newer_image_says_so(tmp_path):
    with pytest.raises(DictionaryError, match="version 3"):
        loaded(tmp_path, sealed(contents_of(VERSION_1.read_bytes()), version=3))


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"spanish", b"klingon"), (b"spanish", b"\xffpanish"), (b"\xf1\0\0\0", b"\x28\x20\0\0")],
)
def test_a_crafted_language_or_letter_is_refused(tmp_path, old, new):
    contents = contents_of(VERSION_1.read_bytes())
    assert list(loaded(tmp_path, sealed(contents))) == WORDS
    with pytest.raises(DictionaryError):
        loaded(tmp_path, sealed(contents.replace(old, new)))


@pytest.mark.parametrize("size", [0, 10, 2**32 - 1])
def test_contents_of_another_size_than_stated_are_refused(tmp_path, size):
    with pytest.raises(DictionaryError):
        loaded(tmp_path, sealed(contents_of(VERSION_1.read_bytes()), size=size))


def test_a_small_graph_of_too_many_words_is_refused(tmp_path):
    # Each of 40 nodes has an `a` and a `b` to the one before it.
    links = bytes(range(40))
    graph = b"\0" + b"\2" * 40 + b"\1" + b"\0" * 40 + b"\0\1" * 40 * 2 + links + bytes(120)
    sizes = struct.pack("<8I", 0, 0, 2, ord("a"), ord("b"), 41, 80, 40)
    with pytest.raises(DictionaryError):
        loaded(tmp_path, sealed(sizes + graph))
    small = b"\0\2\2" + b"\1\0\0" + b"\0\1" * 4 + links[:2] + bytes(6)
    sizes = struct.pack("<8I", 0, 0, 2, ord("a"), ord("b"), 3, 4, 2)
    assert list(loaded(tmp_path, sealed(sizes + small))) == ["aa", "ab", "ba", "bb"]
