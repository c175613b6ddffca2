"""One faulty item in a file does not hold up the others."""

from commands import lakatos, objects

TEXT = "def f(n) = n +\nclaim uses: f(1) = 1\nclaim wrong: forall n: nat, n^2 > n\n"


def test_the_faults_are_reported_and_the_rest_is_settled(tmp_path):
    (path := tmp_path / "some.lak").write_text(TEXT)
    first, second, result = objects("refute", path, "--jobs", 1, "--workspace", tmp_path / "w", status=2)
    assert (first["line"], first["column"], first["error"]) == (1, 15, "the formula ends too soon")
    assert second["line"] == 2
    assert (result["name"], result["verdict"]) == ("wrong", "refuted")


def test_if_nothing_is_left_nothing_is_started(tmp_path):
    (path := tmp_path / "none.lak").write_text("x +\n")
    for command in "prove", "solve":
        assert "line 1" in lakatos(command, path, "--workspace", tmp_path / "w", status=2).stderr
    assert not (tmp_path / "w").exists()
