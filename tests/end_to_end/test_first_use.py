"""With an empty cache, `prove` builds only what it needs, and no verdict suffers for that."""

import shutil

from commands import PATIENCE, lakatos, objects, start
from lakatos.lean.build import lake_environment, set_up

UNNAMED_LEMMA = "intro x h\ngrind"
"""It names nothing of the library, which tells `grind` what `max` is on the reals."""


def test_modules_are_built_as_proofs_need_them(tmp_path):
    real, cache = set_up(), tmp_path / "cache"
    shutil.copytree(real.checker.parent, cache / "builds" / real.checker.parent.name)
    artifacts = lake_environment(real.toolchain)["LAKE_CACHE_DIR"]  # so that nothing has to be compiled
    variables = {"LAKATOS_CACHE": str(cache), "LAKATOS_LEAN": str(real.toolchain.root), "LAKE_CACHE_DIR": artifacts}
    fresh = {"env": variables, "cwd": tmp_path}

    together = [start("prove", "30 | n^5 - n", "--workspace", name, **fresh) for name in ("one", "other")]
    printed, told = zip(*(process.communicate(timeout=PATIENCE) for process in together), strict=True)
    assert all("found by residues" in text for text in printed), told
    assert "".join(told).count("Lakatos.Integers.Residues\n") == 1
    assert not list(cache.glob("builds/*/lib/Lakatos/Real"))

    (proof := tmp_path / "proof.lean").write_text(UNNAMED_LEMMA)
    finished = lakatos("prove", "forall x: real, x >= 0 -> max(x, 0) = x", "--proof", proof, **fresh)
    assert finished.stdout.startswith("proved") and "Building the whole" in finished.stderr
    assert "rejected" not in {trace["status"] for trace in objects("log", **fresh)}
