"""Whatever happens to the cache's folder is a miss, and the cache then works again."""

import os
import pickle
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import diskcache
import pytest

import warpopt
from tests.service.server import FUNCTOR
from warpopt_service.cache.disk import DiskStore
from warpopt_service.cache.results import load, save

MIB = 1 << 20


@pytest.fixture(scope="module")
def result():
    return warpopt.compile(FUNCTOR)


@pytest.fixture
def store(tmp_path, result):
    store = DiskStore(tmp_path, MIB)
    save(store, "key", result)
    assert load(store, "key") == result
    return store


def execute(index, *statement):
    with closing(sqlite3.connect(index)) as connection, connection:
        connection.execute(*statement)


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


DAMAGE = {
    "entry cut": lambda index: execute(index, "UPDATE Cache SET value = substr(value, 1, 99)"),
    "table lost": lambda index: execute(index, "DROP TABLE Cache"),
    "index overwritten": lambda index: index.write_bytes(b"damaged!" * 4096),
    "index emptied": lambda index: index.write_bytes(b""),
    "index cut": lambda index: os.truncate(index, 5000),
    "files deleted": lambda index: [path.unlink() for path in index.parent.iterdir()],
    "folder deleted": lambda index: shutil.rmtree(index.parent),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("is_restarted", [False, True])
def test_damage_is_a_miss_and_heals(store, result, tmp_path, damage, is_restarted):
    DAMAGE[damage](tmp_path / "results" / "cache.db")
    if is_restarted:
        store = DiskStore(tmp_path, MIB)
    with ThreadPoolExecutor(1) as other:  # Each thread has its own connection.
        assert other.submit(load, store, "key").result() is None
    save(store, "key", result)
    assert load(store, "key") == result
    assert load(DiskStore(tmp_path, MIB), "key") == result


def test_services_still_share_a_folder_that_was_deleted(store, result, tmp_path):
    shutil.rmtree(tmp_path / "results")
    save(DiskStore(tmp_path, MIB), "other", result)
    assert load(store, "other") == result


def test_an_entry_under_another_key_is_a_miss(store):
    store.put("other", store.get("key"))
    assert load(store, "other") is None


def test_a_pickle_is_never_loaded(store, tmp_path):
    class Marker:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "unpickled"),)

    change = "UPDATE Cache SET mode = ?, value = ?"
    values = diskcache.core.MODE_PICKLE, pickle.dumps(Marker())
    execute(tmp_path / "results" / "cache.db", change, values)
    assert load(store, "key") is None
    assert not (tmp_path / "unpickled").exists()


def test_a_folder_that_cannot_be_made_is_a_miss_until_it_can(tmp_path, result):
    (tmp_path / "taken").touch()  # Permissions would not stop root.
    store = DiskStore(tmp_path / "taken", MIB)
    save(store, "key", result)
    assert load(store, "key") is None
    (tmp_path / "taken").unlink()
    save(store, "key", result)
    assert load(store, "key") == result


@pytest.mark.parametrize("size", [5_000, 50_000])
def test_the_size_bound_holds_and_the_least_recently_used_go(store, tmp_path, size):
    for n in range(3 * MIB // size):
        store.put(str(n), bytes(size))
        assert store.get("key")
        assert size_of(tmp_path) <= MIB
    store.put("huge", bytes(2 * MIB))
    assert [store.get(key) for key in ("0", "huge", str(n))] == [None, None, bytes(size)]
