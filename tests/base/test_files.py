import gzip
import io
import os
import threading
import zipfile

import pytest

from boggle._base import files
from boggle._base.errors import BoardError
from boggle._base.files import Encoding, open_input, read_text

TEXT = "café\n\nstraße 12\n"


def read(data, encoding=None, newline=None):
    with open_input(io.BytesIO(data), BoardError) as file:
        return list(iter(file.stream_text(Encoding(encoding), newline).read_block, ""))


@pytest.fixture(params=[1 << 20, 64], ids=["one block", "many blocks"])
def _any_block_size(request, monkeypatch):
    monkeypatch.setattr(files, "_BLOCK_SIZE", request.param)


@pytest.mark.usefixtures("_any_block_size")
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_way_of_saving_gives_the_same_whole_lines(encoding, line_end, pack):
    blocks = read(pack((TEXT * 9).replace("\n", line_end).encode(encoding)))
    assert "".join(blocks) == TEXT * 9
    assert all(block.endswith("\n") for block in blocks)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_of_another_script_needs_no_mark(encoding):
    text = "слово\nкошка\nсобака\n"
    assert read(text.encode(encoding)) == [text]


@pytest.mark.parametrize("ending", [b"", b"\n", b"\r\n"])
def test_the_last_line_is_ended(ending):
    assert "".join(read(b"a\nb" + ending)) == "a\nb\n"


@pytest.mark.usefixtures("_any_block_size")
def test_line_ends_can_be_kept_for_quoted_cells():
    text = 'a,"b\r\nc\rd"\r\n' * 9
    assert "".join(read(text.encode(), newline="")) == text


@pytest.mark.usefixtures("_any_block_size")
def test_joined_and_padded_gzip_members_are_all_read():
    data = gzip.compress(b"one\n" * 9) + gzip.compress(b"two\n") + bytes(40)
    assert "".join(read(data)) == "one\n" * 9 + "two\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café\nœuf\nété\nforêt\ngarçon\nélève\nbientôt\nmère\n", "cp1252"),
        ("слово\nкошка\nсобака\nдерево\nмолоко\nгород\nрека\nкнига\n", "cp1251"),
    ],
)
def test_an_old_encoding_is_found(text, encoding):
    assert read(text.encode(encoding)) == [text]


def test_an_encoding_that_is_named_is_the_one_used():
    assert read(b"na\xefve", "cp1252") == ["naïve\n"]
    with pytest.raises(BoardError, match=r"line 2: this is not text in utf-8.*--encoding"):
        read(b"tea\nna\xefve", "utf-8")
    with pytest.raises(BoardError, match="'klingon' is not an encoding"):
        read(b"tea", "klingon")


@pytest.mark.usefixtures("_any_block_size")
def test_another_encoding_far_into_a_stream_is_refused_with_its_line():
    with pytest.raises(BoardError, match=r"line 300001: .*--encoding"):
        read(b"tea\n" * 300_000 + b"caf\xe9\n")


@pytest.mark.parametrize("count", [1, 500])
def test_a_stray_byte_does_not_make_the_rest_another_encoding(count):
    with pytest.raises(BoardError, match=f"line {count + 1}: this is not text in utf-8"):
        read("café\n".encode() * count + b"th\xe9\ntea\n")


def zip_archive():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("words.txt", "cat")
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n\n", "is empty"),
        (gzip.compress(b""), "is empty"),
        (gzip.compress(TEXT.encode())[:-1], "cut short"),
        (gzip.compress(TEXT.encode())[:15], "cut short"),
        (gzip.compress(TEXT.encode())[:-8] + bytes(8), "damaged gzip"),
        (bytes(range(256)), "binary"),
        (bytes(100), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"cat\ndog\0\nbird\nfish\n", "(binary|line 2)"),
        (TEXT.encode("utf-16")[:-1], "line 3: this is not text in"),
        (zip_archive(), "binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused_by_name(tmp_path, data, cause):
    path = tmp_path / "мой файл.txt"
    path.write_bytes(data)
    with pytest.raises(BoardError, match=f"мой файл.txt.*{cause}"):
        read_text(path, BoardError, Encoding(), max_bytes=1000)


def test_a_directory_a_missing_file_and_a_number_are_told_apart(tmp_path):
    with pytest.raises(BoardError, match="is a directory"):
        read_text(tmp_path, BoardError, Encoding(), max_bytes=1)
    with pytest.raises(FileNotFoundError):
        read_text(tmp_path / "absent", BoardError, Encoding(), max_bytes=1)
    with pytest.raises(TypeError, match="path"):
        read_text(0, BoardError, Encoding(), max_bytes=1)


def test_an_endless_line_is_refused_at_the_limit():
    data = gzip.compress(b"one\ntwo\n") + gzip.compress(b"a" * 1_000_000) * 10_000
    with pytest.raises(BoardError, match=r"line 3: .*64,000,000 characters"):
        read(data)


def test_the_size_limit_counts_unpacked_bytes():
    data = gzip.compress(b"a\n" * 500)
    assert len(read_text(io.BytesIO(data), BoardError, Encoding(), max_bytes=1000)) == 1000
    with pytest.raises(BoardError, match="limit of 999 bytes"):
        read_text(io.BytesIO(data), BoardError, Encoding(), max_bytes=999)


def test_a_pipe_is_read_however_its_bytes_arrive():
    reading, writing = os.pipe()

    def trickle():
        for byte in gzip.compress(TEXT.encode("utf-16")):
            os.write(writing, bytes([byte]))
        os.close(writing)

    threading.Thread(target=trickle).start()
    with open(reading, "rb") as pipe, open_input(pipe, BoardError) as file:
        assert file.read_text(Encoding(), 1000) == TEXT
        assert file.fraction_read() is None
