import io

import pytest

from lakatos.errors import InputError
from lakatos.language.read.files import text_from, text_of

TEXT = "∀ n: nat, n ≥ 0\r\n"


@pytest.mark.parametrize(
    "content", [TEXT.encode(), *(f"\ufeff{TEXT}".encode(each) for each in ("utf-8", "utf-16-le", "utf-16-be"))]
)
def test_a_byte_order_mark_names_the_encoding_and_is_dropped(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    assert text_of(tmp_path / "file") == TEXT


@pytest.mark.parametrize("content", ["1\nn ≥ 0".encode("gbk"), "1\nn".encode("utf-16")[:-1]])
def test_other_bytes_are_refused_at_their_line(content):
    with pytest.raises(InputError, match="input, line 2: this is not UTF-8"):
        text_from(io.BytesIO(content), "input")


def test_no_more_is_read_than_the_limit():
    stream = io.BytesIO(b" " * 2_000_000)
    with pytest.raises(InputError, match="larger than 1 MB"):
        text_from(stream, "input", most=1_000_000)
    assert stream.tell() == 1_000_001
