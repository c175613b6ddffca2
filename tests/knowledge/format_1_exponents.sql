-- A workspace of format 1 from when every exponent had to be an integer, as the product wrote it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE abilities (
    agent_id TEXT NOT NULL,
    feature TEXT NOT NULL,
    tries INTEGER NOT NULL,
    admitted INTEGER NOT NULL,
    rejected INTEGER NOT NULL,
    work INTEGER NOT NULL,
    PRIMARY KEY (agent_id, feature)
) WITHOUT ROWID;
INSERT INTO "abilities" VALUES('prover:contradiction','*',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','1 variables',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','arithmetic',1,1,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','concludes eq',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','definition',1,1,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','hypotheses',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','over real',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:grind','*',1,1,0,516);
INSERT INTO "abilities" VALUES('prover:grind','1 variables',1,1,0,516);
INSERT INTO "abilities" VALUES('prover:grind','arithmetic',1,1,0,516);
INSERT INTO "abilities" VALUES('prover:grind','concludes or',1,1,0,516);
INSERT INTO "abilities" VALUES('prover:grind','hypotheses',1,1,0,516);
INSERT INTO "abilities" VALUES('prover:grind','over real',1,1,0,516);
INSERT INTO "abilities" VALUES('prover:loops','*',1,1,0,0);
INSERT INTO "abilities" VALUES('prover:loops','1 variables',1,1,0,0);
INSERT INTO "abilities" VALUES('prover:loops','concludes eq',1,1,0,0);
INSERT INTO "abilities" VALUES('prover:loops','definition',1,1,0,0);
INSERT INTO "abilities" VALUES('prover:loops','over nat',1,1,0,0);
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
INSERT INTO "claims" VALUES(1,'e5b2c89afc5e','e5b2c89afc5ec20fa8faf78aa41f254870929daf41df208aae7a2ce2564c3d72','forall n: nat, a(n) = 2*3^n - 1','def a(0) = 1
def a(n + 1) = 3*a(n) + 2
forall n: nat, a(n) = 2*3^n - 1','closed','claim','proved',NULL,NULL,55.3,'["short"]','{"searched": "none for n <= 327", "tried": 335, "unmet": false, "checked_by": "lean"}');
INSERT INTO "claims" VALUES(2,'7c8c2cdb7b4b','7c8c2cdb7b4b88ce5b0d90f33e6eefae7b94c51edd5436cb6cb4a6ad0477c4e8','4^(1/2) = 2','4^(1/2) = 2','root_of_four','claim','refuted',NULL,NULL,0.0,'[]','{"counterexample": {}, "undefined": "an exponent must be an integer, and is 1/2", "sides": [], "inner": {}, "least": false, "checked_by": "lean"}');
INSERT INTO "claims" VALUES(3,'384cb576d32b','384cb576d32b488935d929a66f284ced66151b40acf5e59947c3fb6f9797519b','forall x: real, x^(1/2) = 3 -> x = 100','forall x: real, x^(1/2) = 3 -> x = 100','hundred','claim','proved',NULL,NULL,47.2,'["it has constants to remember", "short"]','{"searched": "none among the 128 simplest values of x; 16 random points, 0 of which met the hypotheses; no point that was tried meets the hypotheses", "tried": 30, "unmet": true, "checked_by": "lean", "vacuous": true}');
INSERT INTO "claims" VALUES(4,'87e6afc706ab','87e6afc706abc16ffe57d638f3092cfea2c5996f5313d32f58fd4fd16272d45f','forall x: real, h(x) = 3 -> x = 100','def h(x: real) = x^(1/2)
forall x: real, h(x) = 3 -> x = 100','through_definition','claim','proved',NULL,NULL,49.2,'["it has constants to remember", "short"]','{"searched": "none among the 64 simplest values of x; 10 random points, 0 of which met the hypotheses; no point that was tried meets the hypotheses", "tried": 30, "unmet": true, "checked_by": "lean", "vacuous": true}');
INSERT INTO "claims" VALUES(5,'08d2e49c31fd','08d2e49c31fd7de51ca7db112418add3576842ac78230005e54fd544ce0d0c8a','forall x: real, 2^x > 0','forall x: real, 2^x > 0','positive','claim','refuted',NULL,NULL,0.0,'[]','{"counterexample": {"x": "1/2"}, "undefined": "an exponent must be an integer, and is 1/2", "guard": "floor(x) = x", "sides": [], "inner": {}, "least": false, "checked_by": "lean"}');
INSERT INTO "claims" VALUES(6,'015e354ed7d4','015e354ed7d4a80d9b87db8444efd35308bfcf05e8e328a0ffc463f63dcd0143','forall x: real, 2^x >= 2^x','forall x: real, 2^x >= 2^x','bernoulli','claim','refuted',NULL,NULL,0.0,'[]','{"counterexample": {"x": "1/2"}, "undefined": "an exponent must be an integer, and is 1/2", "guard": "floor(x) = x", "sides": [], "inner": {}, "least": false, "checked_by": "lean"}');
INSERT INTO "claims" VALUES(7,'826ba7076444','826ba70764446cee1b2ff817dc0e3fb057dd81a12b0cf55f1ec9629c0363a8a0','forall x: real, 2^x = 4 -> x > 1 or x <= 1','forall x: real, 2^x = 4 -> x > 1 or x <= 1','whole','claim','proved',NULL,NULL,54.5,'["short"]','{"searched": "none among the 128 simplest values of x; 16 random points, 0 of which met the hypotheses; 2 skipped as too costly", "tried": 24, "unmet": false, "checked_by": "lean"}');
INSERT INTO "claims" VALUES(8,'665c8460158c','665c8460158c7c5a4e42b91515a4be0794bc669d04831e2c0cf6c9980f0a8efb','forall n: nat, prime(n^2 + n + 41)','forall n: nat, prime(n^2 + n + 41)','euler','claim','refuted',NULL,NULL,0.0,'[]','{"counterexample": {"n": "40"}, "relation": "prime(n^2 + n + 41)", "sides": ["1681"], "inner": {}, "least": true, "checked_by": "lean"}');
INSERT INTO "claims" VALUES(9,'1d896b68b04c','1d896b68b04cffebc9f035f863ec8e3d979e02fcdcc303feedb579df54fa513f','forall x: real, x^(1/2) = 3 -> false','forall x: real, x^(1/2) = 3 -> false',NULL,'lemma','proved',NULL,NULL,22.0,'["a corollary of another theorem", "short", "used by 1 other proof"]','{"checked_by": "lean"}');
INSERT INTO "claims" VALUES(10,'258c92168bdb','258c92168bdb3b9492fd08567514bbf229ed3f803140df219772be0d920d707f','forall x: real, h(x) = 3 -> false','def h(x: real) = x^(1/2)
forall x: real, h(x) = 3 -> false',NULL,'lemma','proved',NULL,NULL,22.0,'["a corollary of another theorem", "short", "used by 1 other proof"]','{"checked_by": "lean"}');
INSERT INTO "claims" VALUES(11,'389b690e8500','389b690e85008ddc886f3a962427977daf0db51c986bdbe88677532d58737caf','9^(1/2) = 3','9^(1/2) = 3','root_of_nine','claim','refuted',NULL,NULL,0.0,'[]','{"counterexample": {}, "undefined": "an exponent must be an integer, and is 1/2", "sides": [], "inner": {}, "least": false, "checked_by": "computation"}');
INSERT INTO "claims" VALUES(12,'c5bc29a7cc08','c5bc29a7cc08a9d72353be5b5305ea1a2ac6cbbd5fd5bf313b6a697b118dc728','forall n: nat, 2^n >= n^2','forall n: nat, 2^n >= n^2','squares','claim','refuted',NULL,NULL,0.0,'[]','{"counterexample": {"n": "3"}, "relation": "2^n >= n^2", "sides": ["8", "9"], "inner": {}, "least": true, "checked_by": "computation"}');
INSERT INTO "claims" VALUES(13,'f4ead772646a','f4ead772646a751acb592e23b382d91da8ac97824e1d137732c8addb78f55bad','forall n: nat, (n^3)^(1/3) = n','forall n: nat, (n^3)^(1/3) = n','cube_root','claim','refuted',NULL,NULL,0.0,'[]','{"counterexample": {"n": "0"}, "undefined": "an exponent must be an integer, and is 1/3", "sides": [], "inner": {}, "least": true, "checked_by": "computation"}');
CREATE TABLE concepts (
    key TEXT NOT NULL,
    claim INTEGER NOT NULL REFERENCES claims (seq),
    name TEXT NOT NULL,
    PRIMARY KEY (key, claim)
) WITHOUT ROWID;
INSERT INTO "concepts" VALUES('a:387a2597dedb54eab2b62f462821900dcf5fd8daf1edec488a18bfa1ea170fc6',1,'a');
INSERT INTO "concepts" VALUES('arithmetic',2,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',3,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',5,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',6,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',7,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',9,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',11,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',12,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',13,'arithmetic');
INSERT INTO "concepts" VALUES('h:0c92ee31b6a0a8ff166f9f2870036ec4328e804663e244b7cc566e116e1bfaa6',4,'h');
INSERT INTO "concepts" VALUES('h:0c92ee31b6a0a8ff166f9f2870036ec4328e804663e244b7cc566e116e1bfaa6',10,'h');
INSERT INTO "concepts" VALUES('prime',8,'prime');
CREATE TABLE costs (
    agent_id TEXT PRIMARY KEY,
    jobs INTEGER NOT NULL,
    cpu_seconds REAL NOT NULL,
    lean_checks INTEGER NOT NULL,
    tokens INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "costs" VALUES('gate',8,6.10000000000000097699e-01,10,0);
INSERT INTO "costs" VALUES('prover',6,1.17623932500000050183e+00,10,0);
INSERT INTO "costs" VALUES('prover:grind',1,1.17091557999999817951e-01,2,0);
INSERT INTO "costs" VALUES('prover:loops',1,2.2166250000000164988e-02,0,0);
INSERT INTO "costs" VALUES('verifier',8,0.243132846,0,0);
CREATE TABLE edges (
    claim TEXT NOT NULL REFERENCES claims (id),
    uses TEXT NOT NULL REFERENCES claims (id),
    PRIMARY KEY (claim, uses)
) WITHOUT ROWID;
INSERT INTO "edges" VALUES('384cb576d32b','1d896b68b04c');
INSERT INTO "edges" VALUES('87e6afc706ab','258c92168bdb');
CREATE TABLE inbox (
    trace INTEGER NOT NULL REFERENCES traces (seq),
    role TEXT NOT NULL,
    queue TEXT NOT NULL,
    PRIMARY KEY (trace, role)
) WITHOUT ROWID;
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
INSERT INTO "proofs" VALUES(1,'7c8c2cdb7b4b',1,'not_arith_7c8c2cdb7b4b','¬((2 : Int) ∣ 1 ∧ pow 4 (1 / 2) = 2)','have h0 : ¬((2 : Int) ∣ 1 ∧ pow 4 (1 / 2) = 2) := by decide +kernel
exact fun h => h0 (h)','counterexample','[]','["propext"]',54,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(2,'08d2e49c31fd',1,'not_arith_08d2e49c31fd','¬(∀ x : Real, (floor x : Real) = x ∧ 0 < zpow (2 : Rat) (floor x))','have h0 : ¬((floor (1 / 2 : Real) : Real) = 1 / 2 ∧ 0 < zpow (2 : Rat) (floor (1 / 2 : Real))) := by
  refine mt And.left ?_
  intro h1
  have h2 : 2 * floor (1 / 2 : Real) - 1 = 0 := by
    apply Real.intCast_inj.1
    have := h1
    grind only
  exact Interval.by_boxes [(.eq (.sub (.mul (.num 2) (.var 0)) (.num 1)) (.num 0))]
    (.cut 0 0 (.refute 0) (.cut 0 1 (.refute 0) (.refute 0)))
    [floor (1 / 2 : Real)] [] (by decide +kernel) h2
exact fun h => h0 (h (1 / 2 : Real))','counterexample','["Interval.by_boxes", "Real.instIsLinearOrder", "Real.instLawfulOrderLT", "Real.instOrderedRing", "Real.intCast_inj"]','["Classical.choice", "Quot.sound", "propext"]',474,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(3,'015e354ed7d4',1,'not_arith_015e354ed7d4','¬(∀ x : Real, (floor x : Real) = x ∧ zpow (2 : Rat) (floor x) ≤ zpow (2 : Rat) (floor x))','have h0 : ¬((floor (1 / 2 : Real) : Real) = 1 / 2 ∧ zpow (2 : Rat) (floor (1 / 2 : Real)) ≤ zpow (2 : Rat) (floor (1 / 2 : Real))) := by
  refine mt And.left ?_
  intro h1
  have h2 : 2 * floor (1 / 2 : Real) - 1 = 0 := by
    apply Real.intCast_inj.1
    have := h1
    grind only
  exact Interval.by_boxes [(.eq (.sub (.mul (.num 2) (.var 0)) (.num 1)) (.num 0))]
    (.cut 0 0 (.refute 0) (.cut 0 1 (.refute 0) (.refute 0)))
    [floor (1 / 2 : Real)] [] (by decide +kernel) h2
exact fun h => h0 (h (1 / 2 : Real))','counterexample','["Interval.by_boxes", "Real.instIsLinearOrder", "Real.instLawfulOrderLT", "Real.instOrderedRing", "Real.intCast_inj"]','["Classical.choice", "Quot.sound", "propext"]',463,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(4,'665c8460158c',1,'not_prime_665c8460158c','¬(∀ n : Int, 0 ≤ n → Prime (n ^ 2 + n + 41))','have h0 : ¬((0 : Int) ≤ 40 → Prime (40 ^ 2 + 40 + 41)) := by decide +kernel
exact fun h => h0 (fun h1 => h (40 : Int) h1)','counterexample','[]','["Classical.choice", "Quot.sound", "propext"]',82,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(5,'e5b2c89afc5e',0,'a_e5b2c89afc5e','∀ n : Int, 0 ≤ n → a_387a2597 n = 2 * pow 3 n - 1','refine induction_in_blocks 0 0 1 (fun k => 2 * pow 3 k = a_387a2597 k + 1) ?_ ?_ ?_
· omega
· simp [pow_unroll, a_387a2597.eq_1] <;> grind
· intro k hk ih
  have ih1 := ih.1
  set_aside ih1
  note he1 : pow 3 (k + 1 - 1) = pow 3 k := by same_arguments
  note he2 : pow 3 (k + 1) = 3 * pow 3 k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra
  note he3 : a_387a2597 (k + 1 - 1) = a_387a2597 k := by same_arguments
  note he4 : a_387a2597 (k + 1) = 3 * a_387a2597 k + 2 := by rewrite [a_387a2597.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he3.1]; algebra
  refine ⟨?_, ?_⟩
  · rewrite [he2.1, he4.1]; refine eq_modulo ih1 (3 : Int) ?_; algebra
  intro n hlow hhigh
  obtain rfl : k = n := by omega
  · refine eq_modulo ih1 (-1 : Int) ?_; algebra','loops','["Note.fact", "eq_modulo", "induction_in_blocks", "pow_unroll"]','["Quot.sound", "propext"]',602,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(6,'1d896b68b04c',0,'arith_1d896b68b04c','∀ x : Real, (2 : Int) ∣ 1 ∧ zpow x (1 / 2) = 3 → False','intro x h1
exact Modular.by_residues (.imp (.dvd 2 (.num 1)) (.other 0)) 2 [] [] [] (by decide +kernel) trivial h1.1','residues','["Modular.by_residues"]','["Classical.choice", "Quot.sound", "propext"]',63,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(7,'384cb576d32b',0,'arith_384cb576d32b','∀ x : Real, (2 : Int) ∣ 1 ∧ zpow x (1 / 2) = 3 → x = 100','intro x h1
exact (arith_1d896b68b04c x h1).elim','contradiction','[]','["Classical.choice", "Quot.sound", "propext"]',42,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(8,'258c92168bdb',0,'h_258c92168bdb','∀ x : Real, (2 : Int) ∣ 1 ∧ h_0c92ee31 x = 3 → False','show ∀ x : Real, (2 : Int) ∣ 1 ∧ zpow x (1 / 2) = 3 → False
intro x h1
exact Modular.by_residues (.imp (.dvd 2 (.num 1)) (.other 0)) 2 [] [] [] (by decide +kernel) trivial h1.1','residues','["Modular.by_residues"]','["Classical.choice", "Quot.sound", "propext"]',74,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(9,'87e6afc706ab',0,'h_87e6afc706ab','∀ x : Real, (2 : Int) ∣ 1 ∧ h_0c92ee31 x = 3 → x = 100','intro x h1
exact (h_258c92168bdb x h1).elim','contradiction','[]','["Classical.choice", "Quot.sound", "propext"]',24,'4.33.0','4c2fa808e68cf423');
INSERT INTO "proofs" VALUES(10,'826ba7076444',0,'arith_826ba7076444','∀ x : Real, (floor x : Real) = x ∧ zpow (2 : Rat) (floor x) = 4 → 1 < x ∨ x ≤ 1','intro x h1
grind','grind','["Real.instIsLinearOrder", "Real.instLawfulOrderLT", "Real.instOrderedRing"]','["Classical.choice", "Quot.sound", "propext"]',250,'4.33.0','4c2fa808e68cf423');
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    command TEXT NOT NULL,
    started TEXT NOT NULL,
    ended TEXT,
    summary TEXT NOT NULL DEFAULT '{}'
);
INSERT INTO "runs" VALUES(1,'prove','2026-12-30T00:19:47.829+00:00','2026-12-30T00:19:54.131+00:00','{"claims": 8}');
INSERT INTO "runs" VALUES(2,'refute','2026-12-30T00:19:55.213+00:00','2026-12-30T00:19:55.603+00:00','{"claims": 3}');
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
INSERT INTO "traces" VALUES(1,1,'user','2026-12-30T00:19:47.884+00:00','claim',NULL,'stated','e5b2c89afc5e','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(2,1,'user','2026-12-30T00:19:47.884+00:00','claim',NULL,'stated','7c8c2cdb7b4b','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(3,1,'user','2026-12-30T00:19:47.884+00:00','claim',NULL,'stated','384cb576d32b','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(4,1,'user','2026-12-30T00:19:47.885+00:00','claim',NULL,'stated','87e6afc706ab','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(5,1,'user','2026-12-30T00:19:47.885+00:00','claim',NULL,'stated','08d2e49c31fd','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(6,1,'user','2026-12-30T00:19:47.885+00:00','claim',NULL,'stated','015e354ed7d4','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(7,1,'user','2026-12-30T00:19:47.885+00:00','claim',NULL,'stated','826ba7076444','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(8,1,'user','2026-12-30T00:19:47.885+00:00','claim',NULL,'stated','665c8460158c','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(9,1,'verifier','2026-12-30T00:19:48.702+00:00','search',1,'survived','e5b2c89afc5e','["critic"]','run 1','{"coverage": "none for n <= 327", "tried": 335, "met": 335, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "work", "seed": 0, "work": 171, "progress": {"step": 0, "seconds": 0.3963, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(10,1,'verifier','2026-12-30T00:19:48.719+00:00','search',2,'refuted','7c8c2cdb7b4b','["prover"]','run 1','{"counterexample": {}, "undefined": "an exponent must be an integer, and is 1/2", "sides": [], "least": false, "inner": {}, "method": "evaluation", "coverage": "found by evaluation", "tried": 1, "met": 1, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "exhausted", "seed": 0, "work": 10, "progress": {"step": 0, "seconds": 0.0146, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(11,1,'verifier','2026-12-30T00:19:48.743+00:00','search',3,'survived','384cb576d32b','["critic"]','run 1','{"coverage": "none among the 128 simplest values of x; 16 random points, 0 of which met the hypotheses; no point that was tried meets the hypotheses", "tried": 30, "met": 0, "skipped": 0, "unmet": true, "exhaustive": false, "stopped": "work", "seed": 0, "work": 173, "progress": {"step": 0, "seconds": 0.0229, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(12,1,'verifier','2026-12-30T00:19:48.770+00:00','search',4,'survived','87e6afc706ab','["critic"]','run 1','{"coverage": "none among the 64 simplest values of x; 10 random points, 0 of which met the hypotheses; no point that was tried meets the hypotheses", "tried": 30, "met": 0, "skipped": 0, "unmet": true, "exhaustive": false, "stopped": "work", "seed": 0, "work": 155, "progress": {"step": 0, "seconds": 0.0215, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(13,1,'verifier','2026-12-30T00:19:48.773+00:00','search',5,'refuted','08d2e49c31fd','["prover"]','run 1','{"counterexample": {"x": "1/2"}, "undefined": "an exponent must be an integer, and is 1/2", "guard": "floor(x) = x", "sides": [], "least": false, "inner": {}, "method": "edge values", "coverage": "found by edge values", "tried": 5, "met": 5, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "exhausted", "seed": 0, "work": 12, "progress": {"step": 0, "seconds": 0.0017, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(14,1,'verifier','2026-12-30T00:19:48.782+00:00','search',6,'refuted','015e354ed7d4','["prover"]','run 1','{"counterexample": {"x": "1/2"}, "undefined": "an exponent must be an integer, and is 1/2", "guard": "floor(x) = x", "sides": [], "least": false, "inner": {}, "method": "edge values", "coverage": "found by edge values", "tried": 5, "met": 5, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "exhausted", "seed": 0, "work": 12, "progress": {"step": 0, "seconds": 0.0016, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(15,1,'verifier','2026-12-30T00:19:48.810+00:00','search',7,'survived','826ba7076444','["critic"]','run 1','{"coverage": "none among the 128 simplest values of x; 16 random points, 0 of which met the hypotheses; 2 skipped as too costly", "tried": 24, "met": 2, "skipped": 2, "unmet": false, "exhaustive": false, "stopped": "work", "seed": 0, "work": 164, "progress": {"step": 0, "seconds": 0.029, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(16,1,'verifier','2026-12-30T00:19:48.819+00:00','search',8,'refuted','665c8460158c','["prover"]','run 1','{"counterexample": {"n": "40"}, "relation": "prime(n^2 + n + 41)", "sides": ["1681"], "least": true, "inner": {}, "method": "ascending search", "coverage": "found by ascending search", "tried": 41, "met": 41, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "exhausted", "seed": 0, "work": 38, "progress": {"step": 0, "seconds": 0.0022, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(17,1,'critic','2026-12-30T00:19:48.969+00:00','review',9,'kept','e5b2c89afc5e','["prover"]','run 1','{"progress": {"step": 1, "seconds": 0.3963, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(18,1,'critic','2026-12-30T00:19:48.969+00:00','review',11,'kept','384cb576d32b','["prover"]','run 1','{"progress": {"step": 1, "seconds": 0.0229, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(19,1,'critic','2026-12-30T00:19:48.969+00:00','review',12,'kept','87e6afc706ab','["prover"]','run 1','{"progress": {"step": 1, "seconds": 0.0215, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(20,1,'critic','2026-12-30T00:19:48.974+00:00','review',15,'kept','826ba7076444','["prover"]','run 1','{"progress": {"step": 1, "seconds": 0.029, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(21,1,'prover','2026-12-30T00:19:50.157+00:00','lease',17,'granted','e5b2c89afc5e','[]','run 1','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "growth"]}');
INSERT INTO "traces" VALUES(22,1,'prover','2026-12-30T00:19:50.157+00:00','lease',18,'granted','384cb576d32b','[]','run 1','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "growth"]}');
INSERT INTO "traces" VALUES(23,1,'prover','2026-12-30T00:19:50.157+00:00','lease',19,'granted','87e6afc706ab','[]','run 1','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "growth"]}');
INSERT INTO "traces" VALUES(24,1,'prover','2026-12-30T00:19:50.157+00:00','lease',20,'granted','826ba7076444','[]','run 1','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "growth"]}');
INSERT INTO "traces" VALUES(25,1,'prover:counterexample','2026-12-30T00:19:51.394+00:00','proof',10,'submitted','7c8c2cdb7b4b','["gate"]','run 1','{"proof": "have h0 : \u00ac((2 : Int) \u2223 1 \u2227 pow 4 (1 / 2) = 2) := by decide +kernel\nexact fun h => h0 (h)", "negated": true, "work": 0, "progress": {"step": 0, "seconds": 1.2434, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(26,1,'prover:counterexample','2026-12-30T00:19:51.878+00:00','proof',13,'submitted','08d2e49c31fd','["gate"]','run 1','{"proof": "have h0 : \u00ac((floor (1 / 2 : Real) : Real) = 1 / 2 \u2227 0 < zpow (2 : Rat) (floor (1 / 2 : Real))) := by\n  refine mt And.left ?_\n  intro h1\n  have h2 : 2 * floor (1 / 2 : Real) - 1 = 0 := by\n    apply Real.intCast_inj.1\n    have := h1\n    grind only\n  exact Interval.by_boxes [(.eq (.sub (.mul (.num 2) (.var 0)) (.num 1)) (.num 0))]\n    (.cut 0 0 (.refute 0) (.cut 0 1 (.refute 0) (.refute 0)))\n    [floor (1 / 2 : Real)] [] (by decide +kernel) h2\nexact fun h => h0 (h (1 / 2 : Real))", "negated": true, "work": 0, "progress": {"step": 0, "seconds": 0.486, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(27,1,'prover:counterexample','2026-12-30T00:19:52.291+00:00','proof',14,'submitted','015e354ed7d4','["gate"]','run 1','{"proof": "have h0 : \u00ac((floor (1 / 2 : Real) : Real) = 1 / 2 \u2227 zpow (2 : Rat) (floor (1 / 2 : Real)) \u2264 zpow (2 : Rat) (floor (1 / 2 : Real))) := by\n  refine mt And.left ?_\n  intro h1\n  have h2 : 2 * floor (1 / 2 : Real) - 1 = 0 := by\n    apply Real.intCast_inj.1\n    have := h1\n    grind only\n  exact Interval.by_boxes [(.eq (.sub (.mul (.num 2) (.var 0)) (.num 1)) (.num 0))]\n    (.cut 0 0 (.refute 0) (.cut 0 1 (.refute 0) (.refute 0)))\n    [floor (1 / 2 : Real)] [] (by decide +kernel) h2\nexact fun h => h0 (h (1 / 2 : Real))", "negated": true, "work": 0, "progress": {"step": 0, "seconds": 0.4161, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(28,1,'prover:counterexample','2026-12-30T00:19:52.324+00:00','proof',16,'submitted','665c8460158c','["gate"]','run 1','{"proof": "have h0 : \u00ac((0 : Int) \u2264 40 \u2192 Prime (40 ^ 2 + 40 + 41)) := by decide +kernel\nexact fun h => h0 (fun h1 => h (40 : Int) h1)", "negated": true, "work": 0, "progress": {"step": 0, "seconds": 0.0336, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(29,1,'prover:loops','2026-12-30T00:19:52.369+00:00','proof',17,'submitted','e5b2c89afc5e','["gate"]','run 1','{"proof": "refine induction_in_blocks 0 0 1 (fun k => 2 * pow 3 k = a_387a2597 k + 1) ?_ ?_ ?_\n\u00b7 omega\n\u00b7 simp [pow_unroll, a_387a2597.eq_1] <;> grind\n\u00b7 intro k hk ih\n  have ih1 := ih.1\n  set_aside ih1\n  note he1 : pow 3 (k + 1 - 1) = pow 3 k := by same_arguments\n  note he2 : pow 3 (k + 1) = 3 * pow 3 k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra\n  note he3 : a_387a2597 (k + 1 - 1) = a_387a2597 k := by same_arguments\n  note he4 : a_387a2597 (k + 1) = 3 * a_387a2597 k + 2 := by rewrite [a_387a2597.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he3.1]; algebra\n  refine \u27e8?_, ?_\u27e9\n  \u00b7 rewrite [he2.1, he4.1]; refine eq_modulo ih1 (3 : Int) ?_; algebra\n  intro n hlow hhigh\n  obtain rfl : k = n := by omega\n  \u00b7 refine eq_modulo ih1 (-1 : Int) ?_; algebra", "negated": false, "work": 0, "progress": {"step": 1, "seconds": 0.4399, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(30,1,'prover:contradiction','2026-12-30T00:19:52.456+00:00','proof',18,'submitted','384cb576d32b','["gate"]','run 1','{"proof": "intro x h1\nexact (arith_1d896b68b04c x h1).elim", "lemmas": [{"source": "forall x: real, x^(1/2) = 3 -> false", "proof": "intro x h1\nexact Modular.by_residues (.imp (.dvd 2 (.num 1)) (.other 0)) 2 [] [] [] (by decide +kernel) trivial h1.1", "prover": "residues"}], "negated": false, "work": 0, "progress": {"step": 1, "seconds": 0.1085, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(31,1,'prover:contradiction','2026-12-30T00:19:52.610+00:00','proof',19,'submitted','87e6afc706ab','["gate"]','run 1','{"proof": "intro x h1\nexact (h_258c92168bdb x h1).elim", "lemmas": [{"source": "def h(x: real) = x^(1/2)\nforall x: real, h(x) = 3 -> false", "proof": "show \u2200 x : Real, (2 : Int) \u2223 1 \u2227 zpow x (1 / 2) = 3 \u2192 False\nintro x h1\nexact Modular.by_residues (.imp (.dvd 2 (.num 1)) (.other 0)) 2 [] [] [] (by decide +kernel) trivial h1.1", "prover": "residues"}], "negated": false, "work": 0, "progress": {"step": 1, "seconds": 0.1696, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(32,1,'prover:grind','2026-12-30T00:19:52.844+00:00','proof',20,'submitted','826ba7076444','["gate"]','run 1','{"proof": "intro x h1\ngrind", "negated": false, "work": 516, "progress": {"step": 1, "seconds": 0.2581, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(33,1,'gate','2026-12-30T00:19:52.889+00:00','verdict',25,'admitted','7c8c2cdb7b4b','[]','run 1','{"negated": true, "uses": [], "axioms": ["propext"], "heartbeats": 54, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "progress": {"step": 0, "seconds": 1.2786, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(34,1,'gate','2026-12-30T00:19:53.095+00:00','verdict',26,'admitted','08d2e49c31fd','[]','run 1','{"negated": true, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 474, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "progress": {"step": 0, "seconds": 0.6916, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(35,1,'gate','2026-12-30T00:19:53.310+00:00','verdict',27,'admitted','015e354ed7d4','[]','run 1','{"negated": true, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 463, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "progress": {"step": 0, "seconds": 0.6316, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(36,1,'gate','2026-12-30T00:19:53.357+00:00','verdict',28,'admitted','665c8460158c','[]','run 1','{"negated": true, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 82, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "progress": {"step": 0, "seconds": 0.0795, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(37,1,'gate','2026-12-30T00:19:53.895+00:00','verdict',29,'admitted','e5b2c89afc5e','[]','run 1','{"negated": false, "uses": [], "axioms": ["Quot.sound", "propext"], "heartbeats": 602, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "progress": {"step": 1, "seconds": 0.9777, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(38,1,'gate','2026-12-30T00:19:53.945+00:00','verdict',30,'admitted','1d896b68b04c','[]','run 1','{"negated": false, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 63, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "lemma_for": "384cb576d32b"}');
INSERT INTO "traces" VALUES(39,1,'gate','2026-12-30T00:19:53.956+00:00','verdict',30,'admitted','384cb576d32b','[]','run 1','{"negated": false, "uses": ["1d896b68b04c"], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 42, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "progress": {"step": 1, "seconds": 0.1583, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(40,1,'gate','2026-12-30T00:19:54.008+00:00','verdict',31,'admitted','258c92168bdb','[]','run 1','{"negated": false, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 74, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "lemma_for": "87e6afc706ab"}');
INSERT INTO "traces" VALUES(41,1,'gate','2026-12-30T00:19:54.009+00:00','verdict',31,'admitted','87e6afc706ab','[]','run 1','{"negated": false, "uses": ["258c92168bdb"], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 24, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "progress": {"step": 1, "seconds": 0.2328, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(42,1,'gate','2026-12-30T00:19:54.122+00:00','verdict',32,'admitted','826ba7076444','[]','run 1','{"negated": false, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 250, "lean_version": "4.33.0", "library_version": "4c2fa808e68cf423", "progress": {"step": 1, "seconds": 0.3716, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(43,2,'user','2026-12-30T00:19:55.567+00:00','claim',NULL,'stated','389b690e8500','["verifier"]','run 2','{}');
INSERT INTO "traces" VALUES(44,2,'verifier','2026-12-30T00:19:55.568+00:00','search',43,'refuted','389b690e8500','[]','run 2','{"counterexample": {}, "undefined": "an exponent must be an integer, and is 1/2", "sides": [], "least": false, "inner": {}, "method": "evaluation", "coverage": "found by evaluation", "tried": 1, "met": 1, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "exhausted", "seed": 0, "work": 10}');
INSERT INTO "traces" VALUES(45,2,'user','2026-12-30T00:19:55.588+00:00','claim',NULL,'stated','c5bc29a7cc08','["verifier"]','run 2','{}');
INSERT INTO "traces" VALUES(46,2,'verifier','2026-12-30T00:19:55.594+00:00','search',45,'refuted','c5bc29a7cc08','[]','run 2','{"counterexample": {"n": "3"}, "relation": "2^n >= n^2", "sides": ["8", "9"], "least": true, "inner": {}, "method": "ascending search", "coverage": "found by ascending search", "tried": 5, "met": 5, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "exhausted", "seed": 0, "work": 32}');
INSERT INTO "traces" VALUES(47,2,'user','2026-12-30T00:19:55.601+00:00','claim',NULL,'stated','f4ead772646a','["verifier"]','run 2','{}');
INSERT INTO "traces" VALUES(48,2,'verifier','2026-12-30T00:19:55.603+00:00','search',47,'refuted','f4ead772646a','[]','run 2','{"counterexample": {"n": "0"}, "undefined": "an exponent must be an integer, and is 1/3", "sides": [], "least": true, "inner": {}, "method": "ascending search", "coverage": "found by ascending search", "tried": 2, "met": 2, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "exhausted", "seed": 0, "work": 42}');
CREATE INDEX claims_by_rank ON claims (verdict, merit DESC, seq);
CREATE INDEX claims_by_name ON claims (name) WHERE name IS NOT NULL;
CREATE INDEX claims_by_parent ON claims (parent) WHERE parent IS NOT NULL;
CREATE INDEX claims_by_verdict ON claims (verdict, id);
CREATE INDEX canaries ON claims (id) WHERE kind = 'canary';
CREATE INDEX concepts_by_claim ON concepts (claim);
CREATE INDEX concepts_by_name ON concepts (name, claim);
CREATE INDEX proofs_by_claim ON proofs (claim, negated, library_version);
CREATE INDEX proofs_by_stamp ON proofs (library_version, lean_version);
CREATE INDEX edges_by_use ON edges (uses, claim);
CREATE INDEX traces_by_claim ON traces (output_link, seq);
CREATE INDEX traces_by_run ON traces (run, output_link);
CREATE INDEX traces_by_action ON traces (action_type, status);
CREATE TRIGGER traces_stay BEFORE UPDATE ON traces BEGIN SELECT RAISE(ABORT, 'traces are append-only'); END;
CREATE INDEX inbox_by_role ON inbox (queue, role, trace);
COMMIT;
PRAGMA application_id = 1279347521;
PRAGMA user_version = 1;
