"""The tables of the rooms database, as the steps that make each version."""

APPLICATION_ID = int.from_bytes(b"BOGL")

# Step n takes a database from version n to n + 1. A released step never changes: add another.
MIGRATIONS = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        settings TEXT NOT NULL,         -- JSON
        host INTEGER,                   -- a seat; NULL until somebody joins
        round_id INTEGER NOT NULL,      -- counts every round, across rematches
        round_number INTEGER NOT NULL,  -- counts the rounds of this match
        board TEXT,                     -- a board's code; NULL in the lobby
        deadline REAL,                  -- Unix time; NULL while an untimed round runs
        allowed TEXT NOT NULL,          -- JSON: the words that the host accepted
        missed TEXT,                    -- JSON; NULL until the round is scored
        used REAL NOT NULL              -- Unix time
    );
    CREATE TABLE players (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        token_hash TEXT NOT NULL,
        banked INTEGER NOT NULL,        -- the points of this match's earlier rounds
        score INTEGER NOT NULL,         -- the points of this round
        sheet TEXT,                     -- JSON: this round's list, once it is scored
        PRIMARY KEY (room, seat)
    );
    CREATE TABLE words (
        room TEXT NOT NULL,
        seat INTEGER NOT NULL,
        position INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (room, seat, position),
        FOREIGN KEY (room, seat) REFERENCES players ON DELETE CASCADE
    ) WITHOUT ROWID;
    """,
    """
    -- The seat of the next to join, since a removed player's is not used again.
    ALTER TABLE rooms ADD next_seat INTEGER NOT NULL DEFAULT 0;
    UPDATE rooms SET next_seat = (SELECT count(*) FROM players WHERE room = code);

    -- Whether the dictionary is a word file, whose name a later built-in may share.
    ALTER TABLE rooms ADD has_own_words INTEGER NOT NULL DEFAULT 0;
    UPDATE rooms SET has_own_words = 1 WHERE CASE WHEN json_valid(settings)
        THEN json_extract(settings, '$.dictionary') NOT IN ('english', 'common') END;

    -- JSON: the words of a scored round that are neither in the dictionary nor on the board.
    ALTER TABLE rooms ADD off_board TEXT NOT NULL DEFAULT '[]';

    -- False in the lobby, and for somebody who joined after the round had ended.
    ALTER TABLE players ADD in_round INTEGER NOT NULL DEFAULT 0;
    UPDATE players SET in_round = 1 WHERE sheet IS NOT NULL
        OR room IN (SELECT code FROM rooms WHERE board IS NOT NULL AND missed IS NULL);

    -- 'in_time', 'late', or 'accepted' by the host though late.
    ALTER TABLE words ADD arrival TEXT NOT NULL DEFAULT 'in_time'
    """,
    """
    -- JSON: the cells that a word was traced over. A typed word has NULL, and earns its best path.
    ALTER TABLE words ADD path TEXT
    """,
    """
    -- The last few scored rounds that the host has gone on from.
    CREATE TABLE past_rounds (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        round_id INTEGER NOT NULL,
        results TEXT NOT NULL,          -- JSON
        PRIMARY KEY (room, round_id)
    )
    """,
]
