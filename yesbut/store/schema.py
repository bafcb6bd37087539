"""The database's shape, as numbered migrations. Add to the end; never change one that has shipped."""

# Marks the file as ours: "YesB" in ASCII.
APPLICATION_ID = 0x59657342

_OWNED = "campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE"

# MIGRATIONS[n] holds the statements that turn version n into version n + 1.
MIGRATIONS: list[list[str]] = [
    [
        f"PRAGMA application_id = {APPLICATION_ID}",
        # `head` and `depth` are the pointer. `named` is set once the player has chosen the name.
        """CREATE TABLE campaigns (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, seed INTEGER NOT NULL,
            name TEXT NOT NULL, named INTEGER NOT NULL DEFAULT 0, focus TEXT NOT NULL DEFAULT '',
            head INTEGER NOT NULL DEFAULT 0, depth INTEGER NOT NULL DEFAULT 0, draft TEXT,
            created REAL NOT NULL, updated REAL NOT NULL, binned INTEGER NOT NULL DEFAULT 0
        )""",
        # Never updated. `move_depth` is where the step's move began; `waits` marks a pause for the narrator.
        f"""CREATE TABLE steps (
            {_OWNED}, id INTEGER NOT NULL, parent INTEGER NOT NULL, depth INTEGER NOT NULL,
            move_depth INTEGER NOT NULL, waits INTEGER NOT NULL, created REAL NOT NULL, said TEXT NOT NULL,
            state_version INTEGER NOT NULL, record BLOB NOT NULL, position BLOB NOT NULL,
            PRIMARY KEY (campaign, id)
        )""",
        f"""CREATE TABLE primers (
            {_OWNED}, kind TEXT NOT NULL, run INTEGER NOT NULL, data BLOB NOT NULL,
            PRIMARY KEY (campaign, kind, run)
        )""",
        # The steps from the opening to the head, and on through what Redo would bring back.
        f"""CREATE TABLE line (
            {_OWNED}, depth INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (campaign, depth)
        ) WITHOUT ROWID""",
        f"""CREATE TABLE tellings (
            {_OWNED}, step INTEGER NOT NULL, passage INTEGER NOT NULL, version INTEGER NOT NULL,
            chosen INTEGER NOT NULL, telling TEXT NOT NULL, messages BLOB NOT NULL,
            PRIMARY KEY (campaign, step, passage, version)
        )""",
        # Passages that wait for the model. A worker holds one until `lease`, and keeps renewing it.
        f"""CREATE TABLE untold (
            {_OWNED}, step INTEGER NOT NULL, passage INTEGER NOT NULL, depth INTEGER NOT NULL,
            worker TEXT NOT NULL DEFAULT '', lease REAL NOT NULL DEFAULT 0,
            PRIMARY KEY (campaign, step, passage)
        ) WITHOUT ROWID""",
        f"""CREATE TABLE inventions (
            {_OWNED}, draft TEXT NOT NULL, fields TEXT NOT NULL, PRIMARY KEY (campaign, draft)
        ) WITHOUT ROWID""",
        # A log, whose entries count only while their step is on the line.
        f"""CREATE TABLE memories (
            id INTEGER PRIMARY KEY, {_OWNED}, step INTEGER NOT NULL, depth INTEGER NOT NULL,
            kind TEXT NOT NULL, key TEXT NOT NULL, topic TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL
        )""",
        "CREATE INDEX memories_by_key ON memories (campaign, key, kind, depth)",
        "CREATE INDEX memories_by_kind ON memories (campaign, kind, depth, step)",
        # Two indexes of the memories, by meaning and by word. Both can be rebuilt from them.
        """CREATE TABLE meanings (
            memory INTEGER PRIMARY KEY REFERENCES memories ON DELETE CASCADE, vector BLOB NOT NULL
        )""",
        """CREATE VIRTUAL TABLE words USING fts5 (
            campaign, kind, name, text,
            content = memories, content_rowid = id, columnsize = 0, tokenize = 'porter unicode61'
        )""",
        """CREATE TRIGGER memory_added AFTER INSERT ON memories BEGIN
            INSERT INTO words (rowid, campaign, kind, name, text)
            VALUES (new.id, new.campaign, new.kind, new.name, new.text);
        END""",
        """CREATE TRIGGER memory_removed AFTER DELETE ON memories BEGIN
            INSERT INTO words (words, rowid, campaign, kind, name, text)
            VALUES ('delete', old.id, old.campaign, old.kind, old.name, old.text);
        END""",
        """CREATE TABLE shelves (
            shelf TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (shelf, key)
        )""",
    ],
    # The notebook: a note's parts, as JSON.
    ["ALTER TABLE memories ADD COLUMN parts TEXT NOT NULL DEFAULT ''"],
]
