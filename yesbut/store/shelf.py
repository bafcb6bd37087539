"""Named JSON values that live, and are backed up, beside the campaigns."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from yesbut.store.database import Database


@dataclass(frozen=True)
class Shelf:
    database: Database
    name: str

    def put(self, key: str, value: Any) -> None:
        """Keep anything that `json.dumps` takes. It comes back as `json.loads` gives it."""
        self.put_many({key: value})

    def put_many(
        self, values: Mapping[str, Any] | Iterable[tuple[str, Any]], delete: Iterable[str] = ()
    ) -> None:
        """All of it or none of it."""
        rows = [(self.name, key, json.dumps(value)) for key, value in dict(values).items()]
        with self.database.write() as db:
            db.executemany(
                "DELETE FROM shelves WHERE shelf = ? AND key = ?", [(self.name, k) for k in delete]
            )
            db.executemany(
                "INSERT INTO shelves VALUES (?, ?, ?) "
                "ON CONFLICT (shelf, key) DO UPDATE SET value = excluded.value",
                rows,
            )

    def get(self, key: str, default: Any = None) -> Any:
        with self.database.read() as db:
            row = db.execute(
                "SELECT value FROM shelves WHERE shelf = ? AND key = ?", (self.name, key)
            ).fetchone()
        return json.loads(row[0]) if row else default

    def items(self) -> list[tuple[str, Any]]:
        """In the order in which the keys were first put."""
        with self.database.read() as db:
            rows = db.execute("SELECT key, value FROM shelves WHERE shelf = ? ORDER BY rowid", (self.name,))
            return [(key, json.loads(value)) for key, value in rows]

    def delete(self, key: str) -> None:
        self.put_many({}, delete=[key])
