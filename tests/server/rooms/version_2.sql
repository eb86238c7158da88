-- A rooms database that release 1.1.0 left in mid-match. It never changes.
-- The tokens of Ann and Bø are 32 times a and 32 times b.
PRAGMA application_id = 1112491852;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE players (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        token_hash TEXT NOT NULL,
        banked INTEGER NOT NULL,        -- the points of this match's earlier rounds
        score INTEGER NOT NULL,         -- the points of this round
        sheet TEXT, in_round INTEGER NOT NULL DEFAULT 0,                     -- JSON: this round's list, once it is scored
        PRIMARY KEY (room, seat)
    );
INSERT INTO "players" VALUES('SCORED',0,'Ann','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',0,11,'[{"text":"arrivals","points":11,"path":[[2,3],[1,2],[0,1],[1,0],[2,1],[3,2],[2,2],[1,1]],"status":"ok"},{"text":"anconal","points":0,"path":[[2,3],[1,3],[2,4],[3,4],[3,3],[3,2],[2,2]],"status":"shared"}]',1);
INSERT INTO "players" VALUES('SCORED',1,'Bø','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',0,2,'[{"text":"anconal","points":0,"path":[[2,3],[1,3],[2,4],[3,4],[3,3],[3,2],[2,2]],"status":"shared"},{"text":"errhd","points":2,"path":[[0,0],[0,1],[0,2],[0,3],[0,4]],"status":"ok"}]',1);
INSERT INTO "players" VALUES('MIDWAY',0,'Ann','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',10,0,NULL,1);
INSERT INTO "players" VALUES('MIDWAY',1,'Bø','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1,0,NULL,1);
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
    , next_seat INTEGER NOT NULL DEFAULT 0, has_own_words INTEGER NOT NULL DEFAULT 0, off_board TEXT NOT NULL DEFAULT '[]');
INSERT INTO "rooms" VALUES('SCORED','{"language":"english","dice":"big","vowels":9,"dictionary":"english","rules":null,"min_length":4,"seconds":null,"target":null}',0,1,1,'errhd/isrnr/jvlac/teano/eioph',1.79875220490490913389e+09,'["errhd"]','[{"text": "arrival", "points": 5, "path": [[2, 3], [1, 2], [0, 1], [1, 0], [2, 1], [3, 2], [2, 2]], "common": true}, {"text": "carries", "points": 5, "path": [[2, 4], [2, 3], [1, 2], [0, 1], [1, 0], [0, 0], [1, 1]], "common": true}, {"text": "coarser", "points": 5, "path": [[2, 4], [3, 4], [2, 3], [1, 2], [1, 1], [0, 0], [0, 1]], "common": true}, {"text": "hoarser", "points": 5, "path": [[4, 4], [3, 4], [2, 3], [1, 2], [1, 1], [0, 0], [0, 1]], "common": true}, {"text": "arrive", "points": 3, "path": [[2, 3], [1, 2], [0, 1], [1, 0], [2, 1], [3, 1]], "common": true}, {"text": "canals", "points": 3, "path": [[2, 4], [2, 3], [3, 3], [3, 2], [2, 2], [1, 1]], "common": true}, {"text": "coarse", "points": 3, "path": [[2, 4], [3, 4], [2, 3], [1, 2], [1, 1], [0, 0]], "common": true}, {"text": "errand", "points": 3, "path": [[0, 0], [0, 1], [1, 2], [2, 3], [1, 3], [0, 4]], "common": true}, {"text": "hoarse", "points": 3, "path": [[4, 4], [3, 4], [2, 3], [1, 2], [1, 1], [0, 0]], "common": true}, {"text": "island", "points": 3, "path": [[1, 0], [1, 1], [2, 2], [2, 3], [1, 3], [0, 4]], "common": true}, {"text": "larvae", "points": 3, "path": [[2, 2], [2, 3], [1, 2], [2, 1], [3, 2], [3, 1]], "common": true}, {"text": "levies", "points": 3, "path": [[2, 2], [3, 1], [2, 1], [1, 0], [0, 0], [1, 1]], "common": true}, {"text": "navels", "points": 3, "path": [[3, 3], [3, 2], [2, 1], [3, 1], [2, 2], [1, 1]], "common": true}, {"text": "navies", "points": 3, "path": [[3, 3], [3, 2], [2, 1], [1, 0], [0, 0], [1, 1]], "common": true}, {"text": "rivals", "points": 3, "path": [[0, 1], [1, 0], [2, 1], [3, 2], [2, 2], [1, 1]], "common": true}, {"text": "sierra", "points": 3, "path": [[1, 1], [1, 0], [0, 0], [0, 1], [1, 2], [2, 3]], "common": true}, {"text": "carvels", "points": 5, "path": [[2, 4], [2, 3], [1, 2], [2, 1], [3, 1], [2, 2], [1, 1]], "common": false}, {"text": "carvies", "points": 5, "path": [[2, 4], [2, 3], [1, 2], [2, 1], [1, 0], [0, 0], [1, 1]], "common": false}, {"text": "leavier", "points": 5, "path": [[2, 2], [3, 1], [3, 2], [2, 1], [1, 0], [0, 0], [0, 1]], "common": false}, {"text": "leviers", "points": 5, "path": [[2, 2], [3, 1], [2, 1], [1, 0], [0, 0], [0, 1], [1, 1]], "common": false}, {"text": "paviser", "points": 5, "path": [[4, 3], [3, 2], [2, 1], [1, 0], [1, 1], [0, 0], [0, 1]], "common": false}, {"text": "serrano", "points": 5, "path": [[1, 1], [0, 0], [0, 1], [1, 2], [2, 3], [3, 3], [3, 4]], "common": false}, {"text": "sierran", "points": 5, "path": [[1, 1], [1, 0], [0, 0], [0, 1], [1, 2], [2, 3], [1, 3]], "common": false}, {"text": "ancona", "points": 3, "path": [[2, 3], [1, 3], [2, 4], [3, 4], [3, 3], [3, 2]], "common": false}, {"text": "carvel", "points": 3, "path": [[2, 4], [2, 3], [1, 2], [2, 1], [3, 1], [2, 2]], "common": false}, {"text": "copals", "points": 3, "path": [[2, 4], [3, 4], [4, 3], [3, 2], [2, 2], [1, 1]], "common": false}, {"text": "craals", "points": 3, "path": [[2, 4], [1, 4], [2, 3], [3, 2], [2, 2], [1, 1]], "common": false}, {"text": "levier", "points": 3, "path": [[2, 2], [3, 1], [2, 1], [1, 0], [0, 0], [0, 1]], "common": false}, {"text": "nopals", "points": 3, "path": [[3, 3], [3, 4], [4, 3], [3, 2], [2, 2], [1, 1]], "common": false}, {"text": "pavise", "points": 3, "path": [[4, 3], [3, 2], [2, 1], [1, 0], [1, 1], [0, 0]], "common": false}, {"text": "phonal", "points": 3, "path": [[4, 3], [4, 4], [3, 4], [3, 3], [2, 3], [2, 2]], "common": false}, {"text": "rivels", "points": 3, "path": [[0, 1], [1, 0], [2, 1], [3, 1], [2, 2], [1, 1]], "common": false}]',1.79875220587438416483e+09,2,0,'[]');
INSERT INTO "rooms" VALUES('MIDWAY','{"language":"english","dice":"new","vowels":6,"dictionary":"english","rules":null,"min_length":3,"seconds":30.0,"target":100}',0,2,2,'oehw/efpe/eett/ythj',1.79875226823732113842e+09,'[]',NULL,1.79875223823743677136e+09,2,0,'[]');
CREATE TABLE words (
        room TEXT NOT NULL,
        seat INTEGER NOT NULL,
        position INTEGER NOT NULL,
        text TEXT NOT NULL, arrival TEXT NOT NULL DEFAULT 'in_time',
        PRIMARY KEY (room, seat, position),
        FOREIGN KEY (room, seat) REFERENCES players ON DELETE CASCADE
    ) WITHOUT ROWID;
INSERT INTO "words" VALUES('MIDWAY',0,1,'teepee','in_time');
INSERT INTO "words" VALUES('MIDWAY',0,2,'petty','in_time');
INSERT INTO "words" VALUES('MIDWAY',1,1,'petty','in_time');
INSERT INTO "words" VALUES('MIDWAY',1,2,'teeth','in_time');
INSERT INTO "words" VALUES('SCORED',0,1,'arrivals','in_time');
INSERT INTO "words" VALUES('SCORED',0,2,'anconal','in_time');
INSERT INTO "words" VALUES('SCORED',1,1,'anconal','in_time');
INSERT INTO "words" VALUES('SCORED',1,2,'errhd','in_time');
COMMIT;
