import os
import subprocess
import sys

import pytest

from boggle._base.whole_file import write_whole

WRITER = """
import sys
from boggle._base.whole_file import write_whole
with write_whole(sys.argv[1]) as file:
    file.write(b"new\\n")
    print("writing", file=sys.stderr, flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def earlier(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text("earlier")
    return path


def write(path, data=b"new"):
    with write_whole(path) as file:
        file.write(data)


def start_writing(path, **options):
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen([sys.executable, "-c", WRITER, path], **pipes, **options)
    assert process.stderr.readline() == b"writing\n"
    return process


def test_a_failure_leaves_the_earlier_file_and_nothing_else(earlier):
    with pytest.raises(TypeError):
        write(earlier, "not bytes")
    assert (earlier.read_text(), os.listdir(earlier.parent)) == ("earlier", [earlier.name])


@pytest.mark.parametrize("ending", ["/", "/."])
def test_the_name_of_a_directory_makes_no_file(tmp_path, ending):
    with pytest.raises(IsADirectoryError, match="newdir"):
        write(f"{tmp_path}/newdir{ending}")
    assert os.listdir(tmp_path) == []


def test_a_hard_linked_file_is_replaced_whole_and_the_link_let_go(earlier):
    os.link(earlier, twin := earlier.with_name("twin"))
    write(earlier, b"new")
    assert (earlier.read_bytes(), twin.read_bytes()) == (b"new", b"earlier")
    assert len(os.listdir(earlier.parent)) == 2


@pytest.mark.posix
def test_a_replaced_file_keeps_its_link_permissions_and_owner(earlier):
    owner = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), os.getgroups()[-1])
    os.chown(earlier, *owner)
    earlier.chmod(0o640)
    os.utime(earlier, (0, 0))
    link = earlier.with_name("link")
    link.symlink_to(earlier.name)
    write(link, b"")
    status = earlier.stat()
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (*owner, 0o640)
    assert (link.is_symlink(), status.st_size) == (True, 0)
    assert status.st_mtime > 0


@pytest.mark.posix
def test_a_looping_link_is_an_os_error(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(OSError, match=r"(?i)symbolic link.*loop"):
        write(tmp_path / "loop")


@pytest.mark.posix
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_a_log_that_is_open_for_appending_is_not_erased(earlier, name):
    with earlier.open("ab") as log, start_writing(name, stdout=log) as process:
        process.communicate()
    assert (process.returncode, earlier.read_text()) == (0, "earliernew\n")
