import pytest

from lakatos import InputError
from lakatos.knowledge.overwriting import BLANK_SEAL, sealed, write_file, write_folder, writing_folder


def names(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


def test_an_empty_file_may_be_filled_and_an_addition_breaks_the_seal(tmp_path):
    (out := tmp_path / "out").touch()
    text = sealed(f"a claim named {BLANK_SEAL}\n% {BLANK_SEAL}\n")
    write_file(out, text)
    write_file(out, text)
    out.write_text(text + "% mine\n")
    with pytest.raises(InputError, match="nothing was written"):
        write_file(out, text)


def test_what_is_no_longer_exported_is_removed_unless_it_was_changed(tmp_path):
    write_folder(tmp_path, {"a": b"1", "b": b"2", "c": b"3"})
    (tmp_path / "b").write_text("mine")
    write_folder(tmp_path, {"a": b"4"})
    assert names(tmp_path) == ["a", "b"]
    with pytest.raises(InputError, match="nothing was written"):
        write_folder(tmp_path, {"a": b"5", "b": b"2"})
    assert [(tmp_path / name).read_text() for name in "ab"] == ["4", "mine"]


def test_an_interrupted_export_can_be_made_again(tmp_path):
    write_folder(tmp_path, {"a": b"1", "b": b"2"})
    with pytest.raises(KeyboardInterrupt), writing_folder(tmp_path, "abc") as write:
        write("a", b"3")
        write("c", b"4")
        raise KeyboardInterrupt
    write_folder(tmp_path, {"a": b"5", "b": b"6"})
    assert names(tmp_path) == ["a", "b"]


@pytest.mark.parametrize(("mark", "text"), [(".lakatos-files", "a\nb\n"), (".lakatos-site", "")])
def test_an_export_with_no_digests_is_kept(tmp_path, mark, text):
    files = {mark: text, "a": "perhaps edited", "b": "perhaps edited"}
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    with pytest.raises(InputError):
        write_folder(tmp_path, {"a": b"1"})
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_nothing_is_written_through_a_link(tmp_path):
    write_folder(out := tmp_path / "out", {"a": b"1"})
    (tmp_path / "elsewhere").mkdir()
    (out / "part").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(InputError, match="nothing was written"):
        write_folder(out, {"part/b": b"2"})
