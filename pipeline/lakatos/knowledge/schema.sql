-- Format 2 of a workspace's database. A change here needs a new version and a migration in database.py.
-- Key columns come first: otherwise the integrity check of SQLite 3.40 sees NULLs in a table WITHOUT ROWID.

CREATE TABLE claims (
    seq INTEGER PRIMARY KEY,          -- the order of arrival
    id TEXT NOT NULL UNIQUE,          -- the first 12 digits of the fingerprint
    fingerprint TEXT NOT NULL,
    claim TEXT NOT NULL,              -- the plain spelling
    source TEXT NOT NULL,             -- the same after its definitions, as .lak text
    name TEXT,
    kind TEXT NOT NULL CHECK (kind IN ('claim', 'conjecture', 'lemma', 'canary')),
    verdict TEXT NOT NULL DEFAULT 'open' CHECK (verdict IN ('proved', 'refuted', 'open')),
    dropped TEXT,                     -- why the critic set it aside
    parent TEXT,                      -- the claim under which it is folded as a corollary
    merit REAL NOT NULL DEFAULT 0,
    reasons TEXT NOT NULL DEFAULT '[]',
    evidence TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX claims_by_rank ON claims (verdict, merit DESC, seq);
CREATE INDEX claims_by_name ON claims (name) WHERE name IS NOT NULL;
CREATE INDEX claims_by_parent ON claims (parent) WHERE parent IS NOT NULL;
CREATE INDEX claims_by_verdict ON claims (verdict, id);
CREATE INDEX canaries ON claims (id) WHERE kind = 'canary';

CREATE TABLE concepts (
    key TEXT NOT NULL,
    claim INTEGER NOT NULL REFERENCES claims (seq),
    name TEXT NOT NULL,
    PRIMARY KEY (key, claim)
) WITHOUT ROWID;
CREATE INDEX concepts_by_claim ON concepts (claim);
CREATE INDEX concepts_by_name ON concepts (name, claim);

-- What the gate admitted: a proof of a claim or, if negated, of its failing.
CREATE TABLE proofs (
    seq INTEGER PRIMARY KEY,          -- a proof comes after those that it uses
    claim TEXT NOT NULL UNIQUE REFERENCES claims (id),
    negated INTEGER NOT NULL,
    lean_name TEXT NOT NULL UNIQUE,
    statement TEXT NOT NULL,
    proof TEXT NOT NULL,
    prover TEXT NOT NULL,
    library TEXT NOT NULL,            -- the lemmas of lean_project/ that it uses
    axioms TEXT NOT NULL,
    heartbeats INTEGER NOT NULL,
    lean_version TEXT NOT NULL,
    library_version TEXT NOT NULL
);
CREATE INDEX proofs_by_claim ON proofs (claim, negated, library_version);
CREATE INDEX proofs_by_stamp ON proofs (library_version, lean_version);

-- A proof in words. It outlives the checking again of its proof, and counts only while that has the same text.
CREATE TABLE outlines (
    claim TEXT PRIMARY KEY REFERENCES claims (id),
    proof TEXT NOT NULL,              -- a digest of the Lean text that was printed from the same steps
    outline TEXT NOT NULL             -- see language/show/outline.py
);

CREATE TABLE edges (
    claim TEXT NOT NULL REFERENCES claims (id),
    uses TEXT NOT NULL REFERENCES claims (id),
    PRIMARY KEY (claim, uses)
) WITHOUT ROWID;
CREATE INDEX edges_by_use ON edges (uses, claim);

CREATE TABLE theories (
    key TEXT PRIMARY KEY,             -- a digest of what it explores
    name TEXT NOT NULL,
    rounds INTEGER NOT NULL DEFAULT 0,
    barren INTEGER NOT NULL DEFAULT 0 -- how many of the latest rounds brought nothing new
);

CREATE TABLE theory_claims (
    theory TEXT NOT NULL REFERENCES theories (key),
    claim TEXT NOT NULL REFERENCES claims (id),
    PRIMARY KEY (theory, claim)
) WITHOUT ROWID;

-- The board: an append-only log.
CREATE TABLE traces (
    seq INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs (id),
    agent_id TEXT NOT NULL,
    timestamp TEXT NOT NULL,
    action_type TEXT NOT NULL,
    trigger INTEGER,
    status TEXT NOT NULL,
    output_link TEXT,                 -- the id of a claim
    next_suggestions TEXT NOT NULL,
    queue TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE INDEX traces_by_claim ON traces (output_link, seq);
CREATE INDEX traces_by_run ON traces (run, output_link);
CREATE INDEX traces_by_action ON traces (action_type, status);
CREATE TRIGGER traces_stay BEFORE UPDATE ON traces BEGIN SELECT RAISE(ABORT, 'traces are append-only'); END;

-- The traces that a role has yet to answer.
CREATE TABLE inbox (
    trace INTEGER NOT NULL REFERENCES traces (seq),
    role TEXT NOT NULL,
    queue TEXT NOT NULL,
    PRIMARY KEY (trace, role)
) WITHOUT ROWID;
CREATE INDEX inbox_by_role ON inbox (queue, role, trace);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    command TEXT NOT NULL,
    started TEXT NOT NULL,
    ended TEXT,
    summary TEXT NOT NULL DEFAULT '{}'
);

-- What each agent has done with claims of each feature, by the gate's verdicts. The feature '*' is every claim.
CREATE TABLE abilities (
    agent_id TEXT NOT NULL,
    feature TEXT NOT NULL,
    tries INTEGER NOT NULL,
    admitted INTEGER NOT NULL,
    rejected INTEGER NOT NULL,
    work INTEGER NOT NULL,
    PRIMARY KEY (agent_id, feature)
) WITHOUT ROWID;

CREATE TABLE costs (
    agent_id TEXT PRIMARY KEY,
    jobs INTEGER NOT NULL,
    cpu_seconds REAL NOT NULL,
    lean_checks INTEGER NOT NULL,
    tokens INTEGER NOT NULL
) WITHOUT ROWID;
