"""The workspace's SQLite file: opening it safely, its format version, and transactions.

All our SQL runs on SQLite 3.34, which RHEL 9 ships. So there is no RETURNING, STRICT, MATERIALIZED, DROP COLUMN, `->>`,
RIGHT JOIN or function of mathematics, and ON CONFLICT names its columns.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from lakatos.errors import InputError, SetupError

FILE_NAME = "lakatos.sqlite"
FORMAT_VERSION = 2
_APPLICATION_ID = 0x4C414B41  # "LAKA"
_READING_KILOBYTES, _WRITING_KILOBYTES = 64 * 1024, 2 * 1024
"""SQLite's cache of pages. In a small one a query reads a large workspace's indexes again and again; but with a large
one a commit takes longer as the workspace grows."""
_LOG_PAGES = 10_000
"""How long the write-ahead log grows, 40 MB, before it is copied back. A page that changed often is copied once."""
_MIGRATIONS: Mapping[int, str] = {
    1: """CREATE TABLE outlines (
        claim TEXT PRIMARY KEY REFERENCES claims (id), proof TEXT NOT NULL, outline TEXT NOT NULL
    );"""
}
"""For each earlier format version, the SQL that makes it the next one."""
_LOCAL_FILE_SYSTEMS = frozenset(
    {"apfs", "bcachefs", "btrfs", "ext2", "ext3", "ext4", "f2fs", "hfs", "ntfs", "overlay", "tmpfs", "xfs", "zfs"}
)


class Database:
    """One connection, for one thread. Every failure of SQLite comes out as a `SetupError` that names the workspace."""

    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.folder = folder
        path = folder / FILE_NAME
        self._depth = 0
        with self._explained():
            if not path.is_file():
                if not create:
                    raise InputError(f"there is no workspace at {folder}; `lakatos discover` or `prove` makes one")
                folder.mkdir(parents=True, exist_ok=True)
            # A write-ahead log cannot be opened in a read-only folder; where there is none, nobody is writing.
            frozen = not os.access(folder, os.W_OK) and not path.with_name(f"{FILE_NAME}-wal").exists()
            uri = path.resolve().as_uri() + ("?immutable=1" if frozen else "")
            self._connection = sqlite3.connect(uri, uri=True, timeout=60, isolation_level=None)
        try:
            self._connection.row_factory = sqlite3.Row
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        found = self._version()
        if found < FORMAT_VERSION:
            with self.transaction():
                version = self._version()  # another process may have been first
                for statement in _statements(_script_from(version)):
                    self.execute(statement)
                self.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                self.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        self._choose_journal(new=found == 0)
        self.execute("PRAGMA foreign_keys = ON")
        self._cache(_WRITING_KILOBYTES)

    def _cache(self, kilobytes: int) -> None:
        self.execute(f"PRAGMA cache_size = -{kilobytes}")

    def _choose_journal(self, *, new: bool) -> None:
        """A write-ahead log lets readers and a writer work at once, but through memory that two machines cannot share.

        A workspace never goes back to one: the machine that serves a network folder sees it as a local disk.
        """
        if not _is_local(self.folder):
            if os.access(self.folder, os.W_OK):
                self.execute("PRAGMA journal_mode = DELETE")
        elif new:
            self.execute("PRAGMA journal_mode = WAL")
        if self.column("PRAGMA journal_mode") == ["wal"]:
            self.execute("PRAGMA synchronous = NORMAL")  # only with that log is this safe from a power cut
            self.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")

    def _version(self) -> int:
        """0 for a file with nothing in it yet. It only reads, so a file that is refused is left as it was."""
        application, version, tables = self.rows(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )[0]
        if (application, version, tables) != (0, 0, 0) and (application != _APPLICATION_ID or version < 1):
            raise SetupError(f"{self.folder / FILE_NAME} is not a Lakatos workspace; it was left untouched")
        if version > FORMAT_VERSION:
            raise SetupError(
                f"the workspace at {self.folder} has format {version}, and this Lakatos reads up to {FORMAT_VERSION};"
                " upgrade Lakatos to open it. It was left untouched"
            )
        return int(version)

    @property
    def writable(self) -> bool:
        return os.access(self.folder, os.W_OK) and os.access(self.folder / FILE_NAME, os.W_OK)

    def forbid_writing(self) -> None:
        self.execute("PRAGMA query_only = ON")

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[None]:
        """All or nothing, and one view of the data throughout. An inner one is part of the outer."""
        outermost = not self._depth
        if outermost and write:
            self.execute("BEGIN IMMEDIATE")
        elif outermost:
            self._cache(_READING_KILOBYTES)
            self.execute("BEGIN")
        self._depth += 1
        try:
            yield
            if outermost:
                self.execute("COMMIT")
        finally:
            self._depth -= 1
            if outermost and self._connection.in_transaction:
                self._connection.rollback()
            if outermost and not write:
                self._cache(_WRITING_KILOBYTES)

    def execute(self, sql: str, *parameters: Any) -> int:
        """Returns the row id of what was last inserted."""
        with self._explained():
            return self._connection.execute(sql, parameters).lastrowid or 0

    def execute_many(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        with self._explained():
            self._connection.executemany(sql, rows)

    def rows(self, sql: str, *parameters: Any) -> list[sqlite3.Row]:
        with self._explained():
            return self._connection.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def pairs(self, sql: str, *parameters: Any) -> dict[Any, Any]:
        return {row[0]: row[1] for row in self.rows(sql, *parameters)}

    def check_integrity(self) -> None:
        """Reads the whole file, so it is for `verify` and `doctor` and not for every opening."""
        if (problems := self.column("PRAGMA quick_check(1)")) != ["ok"]:
            raise SetupError(f"the workspace at {self.folder} is damaged ({problems[0]}); it was left untouched")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.OperationalError as error:
            raise SetupError(f"cannot use the workspace at {self.folder}: {error}. What was stored is kept") from error
        except sqlite3.DatabaseError as error:
            raise SetupError(f"the workspace at {self.folder} is damaged ({error}); it was left untouched") from error
        except OSError as error:
            raise SetupError(
                f"cannot use {self.folder} as a workspace: {error.strerror}; choose another with --workspace"
            ) from error


def exists(folder: Path) -> bool:
    return (folder / FILE_NAME).is_file()


def _is_local(folder: Path) -> bool:
    """A file system that we do not know is taken for a network's."""
    path = folder.resolve()
    holders = [disk for disk in psutil.disk_partitions(all=True) if path.is_relative_to(disk.mountpoint)]
    if not holders:
        return False
    disk = max(reversed(holders), key=lambda disk: len(disk.mountpoint))  # a later mount hides an earlier one
    return disk.fstype.lower() in _LOCAL_FILE_SYSTEMS and "remote" not in disk.opts.split(",")


def _script_from(version: int) -> str:
    """The SQL that brings a file of this version, or an empty one, to today's format."""
    if version == 0:
        return Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    return "\n".join(_MIGRATIONS[each] for each in range(version, FORMAT_VERSION))


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit the transaction that a script runs in."""
    pending = ""
    for line in script.splitlines(keepends=True):
        pending += line
        if sqlite3.complete_statement(pending):
            yield pending
            pending = ""
