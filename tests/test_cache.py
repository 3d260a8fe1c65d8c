import random

from cardgen import cache
from cardgen.cache import Cache


def test_values_come_back_only_within_their_namespace():
    Cache("one").put("key", {"a": (1, b"2")})
    assert Cache("one").get("key") == {"a": (1, b"2")}
    assert Cache("other").get("key") is None


def test_a_new_release_finds_nothing_of_the_old(monkeypatch):
    Cache("one").put("key", 1)
    monkeypatch.setattr(cache, "program_digest", lambda: "another release")
    assert Cache("one").get("key") is None


def test_it_stays_within_its_bound_and_leaves_other_files(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "MOST_BYTES", 256 * 20_000)
    (tmp_path / "mine.txt").write_text("mine")
    store, noise = Cache(), random.Random(1).randbytes(9000)
    for number in range(3000):
        store.put(str(number), noise)
    assert sum(path.stat().st_size for path in tmp_path.rglob("*/*/*")) <= cache.MOST_BYTES
    assert store.get("2999") == noise and (tmp_path / "mine.txt").exists()


def test_a_cache_that_cannot_be_written_is_no_error(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "file"))
    Cache().put("key", 1)
    assert Cache().get("key") is None
