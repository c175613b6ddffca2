-- A workspace of format 2, as the product wrote it. It must open, whole, in every later release: never edit it.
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
INSERT INTO "abilities" VALUES('prover:contradiction','arithmetic',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','concludes eq',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','hypotheses',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:contradiction','over int',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:loops','*',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:loops','1 variables',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:loops','concludes eq',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:loops','definition',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:loops','over nat',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:residues','*',3,3,0,0);
INSERT INTO "abilities" VALUES('prover:residues','1 variables',3,3,0,0);
INSERT INTO "abilities" VALUES('prover:residues','arithmetic',3,3,0,0);
INSERT INTO "abilities" VALUES('prover:residues','concludes dvd',2,2,0,0);
INSERT INTO "abilities" VALUES('prover:residues','concludes false',1,1,0,0);
INSERT INTO "abilities" VALUES('prover:residues','hypotheses',1,1,0,0);
INSERT INTO "abilities" VALUES('prover:residues','over int',3,3,0,0);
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
forall n: nat, a(n) = 2*3^n - 1','closed','claim','proved',NULL,NULL,55.3,'["short"]','{"searched": "none for n <= 483", "tried": 491, "unmet": false, "checked_by": "lean", "met": 491, "skipped": 0, "exhaustive": false}');
INSERT INTO "claims" VALUES(2,'9d8fb75887d9','9d8fb75887d9cd6d18db315a76880af9a51a77b997cb6e29bbb541862feb3760','forall n: nat, prime(n^2 + n + 17)','forall n: nat, prime(n^2 + n + 17)','euler','claim','refuted',NULL,NULL,0.0,'[]','{"counterexample": {"n": "16"}, "relation": "prime(n^2 + n + 17)", "sides": ["289"], "inner": {}, "least": true, "checked_by": "lean", "confirmed_by": "interpreter", "searched": "a stored counterexample, confirmed afresh", "tried": 1, "met": 1, "skipped": 0, "exhaustive": false, "unmet": false}');
INSERT INTO "claims" VALUES(3,'838211e12363','838211e12363fab866be60229f5e304d08107f03266c310cc56f8a6622f942b8','forall n: int, odd(n) and 2 | n -> n = 1','forall n: int, odd(n) and 2 | n -> n = 1','absurd','claim','proved',NULL,NULL,56.0,'["short"]','{"searched": "every point that could be a counterexample was evaluated; no point meets the hypotheses", "tried": 0, "unmet": true, "checked_by": "lean", "vacuous": true, "met": 0, "skipped": 0, "exhaustive": true}');
INSERT INTO "claims" VALUES(4,'aaa178ed35aa','aaa178ed35aa548637ae483ff10d3f576eb3f5e80412f347acb86e1624a2bde8','forall n: int, 30 | n^5 - n','forall n: int, 30 | n^5 - n',NULL,'claim','proved',NULL,NULL,61.4,'["surprising: a large modulus", "short"]','{"searched": "none for |n| <= 852", "tried": 1725, "unmet": false, "checked_by": "lean", "met": 1725, "skipped": 0, "exhaustive": false}');
INSERT INTO "claims" VALUES(5,'35d91b235d1a','35d91b235d1a6b8455a6d0efb2bfade75b3d45310d43b15cb5e0b08af93efb52','forall n: int, odd(n) and 2 | n -> false','forall n: int, odd(n) and 2 | n -> false',NULL,'lemma','proved',NULL,NULL,22.0,'["a corollary of another theorem", "short", "used by 1 other proof"]','{"checked_by": "lean", "searched": "every point that could be a counterexample was evaluated; no point meets the hypotheses", "tried": 0, "met": 0, "skipped": 0, "exhaustive": true, "unmet": true}');
INSERT INTO "claims" VALUES(6,'459349f83041','459349f83041f015268cc857d286e3e0a965fb77c3a4b63435246a60eee3079d','forall n: nat, odd(n) -> sigma(n) != 2*n','forall n: nat, odd(n) -> sigma(n) != 2*n','perfect','claim','open',NULL,NULL,0.0,'[]','{"searched": "none for n <= 93,481; 310 random points", "tried": 47528, "unmet": false}');
CREATE TABLE concepts (
    key TEXT NOT NULL,
    claim INTEGER NOT NULL REFERENCES claims (seq),
    name TEXT NOT NULL,
    PRIMARY KEY (key, claim)
) WITHOUT ROWID;
INSERT INTO "concepts" VALUES('a:387a2597dedb54eab2b62f462821900dcf5fd8daf1edec488a18bfa1ea170fc6',1,'a');
INSERT INTO "concepts" VALUES('arithmetic',3,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',4,'arithmetic');
INSERT INTO "concepts" VALUES('arithmetic',5,'arithmetic');
INSERT INTO "concepts" VALUES('prime',2,'prime');
INSERT INTO "concepts" VALUES('sigma',6,'sigma');
CREATE TABLE costs (
    agent_id TEXT PRIMARY KEY,
    jobs INTEGER NOT NULL,
    cpu_seconds REAL NOT NULL,
    lean_checks INTEGER NOT NULL,
    tokens INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "costs" VALUES('gate',13,2.05,14,0);
INSERT INTO "costs" VALUES('prover',4,1.16680339599999971511e+00,5,0);
INSERT INTO "costs" VALUES('prover:loops',2,1.58958115999999982648e-01,0,0);
INSERT INTO "costs" VALUES('prover:residues',3,7.96737200000041667635e-03,0,0);
INSERT INTO "costs" VALUES('verifier',9,2.32543494999999877936e-01,0,0);
CREATE TABLE edges (
    claim TEXT NOT NULL REFERENCES claims (id),
    uses TEXT NOT NULL REFERENCES claims (id),
    PRIMARY KEY (claim, uses)
) WITHOUT ROWID;
INSERT INTO "edges" VALUES('838211e12363','35d91b235d1a');
CREATE TABLE inbox (
    trace INTEGER NOT NULL REFERENCES traces (seq),
    role TEXT NOT NULL,
    queue TEXT NOT NULL,
    PRIMARY KEY (trace, role)
) WITHOUT ROWID;
CREATE TABLE outlines (
        claim TEXT PRIMARY KEY REFERENCES claims (id), proof TEXT NOT NULL, outline TEXT NOT NULL
    );
INSERT INTO "outlines" VALUES('e5b2c89afc5e','1ddc1f21f2edb2907216d52374171dc8683b0e83bc2788242dca84c942d30cfe','[{"depth":0,"words":"Let {0} be an integer with {1}.","formulas":[{"text":"n","closed":"forall n: int, n = n","variables":1,"is_statement":false},{"text":"n >= 0","closed":"forall n: int, n >= 0","variables":1,"is_statement":true}],"claim":null,"theorem":null},{"depth":0,"words":"We use induction on {0}, with the invariant {1}.","formulas":[{"text":"k","closed":"forall k: int, k = k","variables":1,"is_statement":false},{"text":"2*3^k = a(k) + 1","closed":"forall k: int, 2*3^k = a(k) + 1","variables":1,"is_statement":true}],"claim":"forall n n: nat, a(n) = 2*3^n - 1","theorem":null},{"depth":0,"words":"Base: {0}.","formulas":[{"text":"2*3^0 = a(0) + 1","closed":"2*3^0 = a(0) + 1","variables":0,"is_statement":true}],"claim":"forall n: nat, 2*3^0 = a(0) + 1","theorem":null},{"depth":1,"words":"This holds by computation.","formulas":[],"claim":"forall n: nat, 2*3^0 = a(0) + 1","theorem":null},{"depth":0,"words":"Step: Let {0} be an integer with {1}. Assume {2}.","formulas":[{"text":"k","closed":"forall k: int, k = k","variables":1,"is_statement":false},{"text":"k >= 0","closed":"forall k: int, k >= 0","variables":1,"is_statement":true},{"text":"2*3^k = a(k) + 1","closed":"forall k: int, 2*3^k = a(k) + 1","variables":1,"is_statement":true}],"claim":null,"theorem":null},{"depth":1,"words":"We show {0}.","formulas":[{"text":"2*3^(k + 1) = a(k + 1) + 1 and forall n: int, 1*k + 0 <= n -> n < 1*k + 0 + 1 -> a(n) = 2*3^n - 1","closed":"forall k: int, 2*3^(k + 1) = a(k + 1) + 1 and forall n: int, 1*k + 0 <= n -> n < 1*k + 0 + 1 -> a(n) = 2*3^n - 1","variables":1,"is_statement":true}],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^(k + 1) = a(k + 1) + 1 and forall n: int, 1*k + 0 <= n -> n < 1*k + 0 + 1 -> a(n) = 2*3^n - 1","theorem":null},{"depth":1,"words":"We show {0}:","formulas":[{"text":"2*3^(k + 1) = a(k + 1) + 1","closed":"forall k: int, 2*3^(k + 1) = a(k + 1) + 1","variables":1,"is_statement":true}],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> 2*3^(k + 1) = a(k + 1) + 1","theorem":null},{"depth":2,"words":"By definition, {0}.","formulas":[{"text":"3^(k + 1) = (if k + 1 = 0 then 1 else if k + 1 >= 1 then 3^(k + 1 - 1)*3 else 3^(k + 1))","closed":"forall k: int, 3^(k + 1) = (if k + 1 = 0 then 1 else if k + 1 >= 1 then 3^(k + 1 - 1)*3 else 3^(k + 1))","variables":1,"is_statement":true}],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> 3^(k + 1) = (if k + 1 = 0 then 1 else if k + 1 >= 1 then 3^(k + 1 - 1)*3 else 3^(k + 1))","theorem":null},{"depth":2,"words":"By routine algebra, {0}.","formulas":[{"text":"3^(k + 1 - 1) = 3^k","closed":"forall k: int, 3^(k + 1 - 1) = 3^k","variables":1,"is_statement":true}],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> 3^(k + 1 - 1) = 3^k","theorem":null},{"depth":2,"words":"By definition, {0}.","formulas":[{"text":"3^(k + 1) = 3*3^k","closed":"forall k: int, 3^(k + 1) = 3*3^k","variables":1,"is_statement":true}],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> 3^(k + 1) = 3*3^k","theorem":null},{"depth":2,"words":"By routine algebra, {0}.","formulas":[{"text":"a(k + 1 - 1) = a(k)","closed":"forall k: int, a(k + 1 - 1) = a(k)","variables":1,"is_statement":true}],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> a(k + 1 - 1) = a(k)","theorem":null},{"depth":2,"words":"By definition, {0}.","formulas":[{"text":"a(k + 1) = 3*a(k) + 2","closed":"forall k: int, a(k + 1) = 3*a(k) + 2","variables":1,"is_statement":true}],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> a(k + 1) = 3*a(k) + 2","theorem":null},{"depth":2,"words":"It follows by the induction hypothesis and routine algebra.","formulas":[],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> 2*3^(k + 1) = a(k + 1) + 1","theorem":null},{"depth":1,"words":"We show {0}:","formulas":[{"text":"forall n: int, 1*k + 0 <= n -> n < 1*k + 0 + 1 -> a(n) = 2*3^n - 1","closed":"forall k n: int, 1*k + 0 <= n -> n < 1*k + 0 + 1 -> a(n) = 2*3^n - 1","variables":1,"is_statement":true}],"claim":"forall n k: int, n >= 0 -> k >= 0 -> 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> forall n: int, 1*k + 0 <= n -> n < 1*k + 0 + 1 -> a(n) = 2*3^n - 1","theorem":null},{"depth":2,"words":"Let {0} be an integer with {1} and {2}.","formulas":[{"text":"n","closed":"forall n: int, n = n","variables":1,"is_statement":false},{"text":"1*k + 0 <= n","closed":"forall k n: int, 1*k + 0 <= n","variables":2,"is_statement":true},{"text":"n < 1*k + 0 + 1","closed":"forall n k: int, n < 1*k + 0 + 1","variables":2,"is_statement":true}],"claim":null,"theorem":null},{"depth":2,"words":"Then {0}.","formulas":[{"text":"k = n","closed":"forall k n: int, k = n","variables":2,"is_statement":true}],"claim":null,"theorem":null},{"depth":2,"words":"Then {0}, by the induction hypothesis and routine algebra.","formulas":[{"text":"a(k) = 2*3^k - 1","closed":"forall k: int, a(k) = 2*3^k - 1","variables":1,"is_statement":true}],"claim":"forall k: nat, 2*3^k = a(k) + 1 -> 2*3^k = a(k) + 1 -> 1*k + 0 <= k -> k < 1*k + 0 + 1 -> a(k) = 2*3^k - 1","theorem":null}]');
INSERT INTO "outlines" VALUES('35d91b235d1a','c77bf347a1da9913046a676afe1851af94fa8770532cf9efddf12cf47811f283','[{"depth":0,"words":"Let {0} be an integer with {1} and {2}.","formulas":[{"text":"n","closed":"forall n: int, n = n","variables":1,"is_statement":false},{"text":"n % 2 = 1","closed":"forall n: int, n % 2 = 1","variables":1,"is_statement":true},{"text":"2 | n","closed":"forall n: int, 2 | n","variables":1,"is_statement":true}],"claim":null,"theorem":null},{"depth":0,"words":"This gives a contradiction, by trying each residue of {0} modulo {1}.","formulas":[{"text":"n","closed":"forall n: int, n = n","variables":1,"is_statement":false},{"text":"2","closed":"2 = 2","variables":0,"is_statement":false}],"claim":"forall n: int, n % 2 = 1 and 2 | n -> false","theorem":null}]');
INSERT INTO "outlines" VALUES('aaa178ed35aa','3603d334700126b1e610acc048a982a7728e9ab0885a6d27a52b1ae9c4da85d6','[{"depth":0,"words":"Let {0} be an integer.","formulas":[{"text":"n","closed":"forall n: int, n = n","variables":1,"is_statement":false}],"claim":null,"theorem":null},{"depth":0,"words":"The claim holds by trying each residue of {0} modulo {1}.","formulas":[{"text":"n","closed":"forall n: int, n = n","variables":1,"is_statement":false},{"text":"30","closed":"30 = 30","variables":0,"is_statement":false}],"claim":"forall n: int, 30 | n^5 - n","theorem":null}]');
INSERT INTO "outlines" VALUES('838211e12363','ee16866cae8c3bd308e1ca6d5d4835acb66208fd21b9025f01d2a2b6d6c6a0db','[{"depth":0,"words":"Let {0} be an integer with {1} and {2}.","formulas":[{"text":"n","closed":"forall n: int, n = n","variables":1,"is_statement":false},{"text":"n % 2 = 1","closed":"forall n: int, n % 2 = 1","variables":1,"is_statement":true},{"text":"2 | n","closed":"forall n: int, 2 | n","variables":1,"is_statement":true}],"claim":null,"theorem":null},{"depth":0,"words":"This gives a contradiction, by {theorem}.","formulas":[],"claim":"forall n: int, n % 2 = 1 and 2 | n -> false","theorem":"odd_dvd_35d91b235d1a"}]');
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
INSERT INTO "proofs" VALUES(6,'9d8fb75887d9',1,'not_prime_9d8fb75887d9','¬(∀ n : Int, 0 ≤ n → Prime (n ^ 2 + n + 17))','have h0 : ¬((0 : Int) ≤ 16 → Prime (16 ^ 2 + 16 + 17)) := by decide +kernel
exact fun h => h0 (fun h1 => h (16 : Int) h1)','counterexample','[]','["Classical.choice", "Quot.sound", "propext"]',82,'4.33.0','8d2d24344cd62fc3');
INSERT INTO "proofs" VALUES(7,'e5b2c89afc5e',0,'a_e5b2c89afc5e','∀ n : Int, 0 ≤ n → a_387a2597 n = 2 * pow 3 n - 1','refine induction_in_blocks 0 0 1 (fun k => 2 * pow 3 k = a_387a2597 k + 1) ?_ ?_ ?_
· intro n h1 h2
  omega
· simp [pow_of_eq_zero, pow_pred, a_387a2597.eq_1] <;> grind
· intro k h3 h4
  constructor
  · note h5 : pow 3 (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow 3 (k + 1 - 1) * 3 else pow
        3 (k + 1)) := by
      exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
    note h6 : pow 3 (k + 1 - 1) = pow 3 k := by same_arguments
    note h7 : pow 3 (k + 1) = 3 * pow 3 k := by
      rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h6.1]; algebra
    note h8 : a_387a2597 (k + 1 - 1) = a_387a2597 k := by same_arguments
    note h9 : a_387a2597 (k + 1) = 3 * a_387a2597 k + 2 := by
      rewrite [a_387a2597.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h8.1];
          algebra
    rewrite [h7.1, h9.1]; algebra [(3 : Int) * h4.1]
  · intro n h10 h11
    obtain rfl : k = n := by omega
    algebra [(-1 : Int) * h4.1]','loops','["Algebra.eq_of_multiple", "Note.fact", "eq_ite", "induction_in_blocks", "pow_of_eq_zero", "pow_pred"]','["Classical.choice", "Quot.sound", "propext"]',705,'4.33.0','8d2d24344cd62fc3');
INSERT INTO "proofs" VALUES(8,'35d91b235d1a',0,'odd_dvd_35d91b235d1a','∀ n : Int, n % 2 = 1 ∧ 2 ∣ n → False','intro n h1
exact (literals% (Modular.by_residues (.implies (.atom (.rem (.atom 0) 2 1)) (.implies (.atom (.dvd 2 (.atom
    0))) .false)) 2 [2])) [n] [] (by decide +kernel) trivial h1.1 h1.2','residues','["Modular.by_residues"]','["Classical.choice", "Quot.sound", "propext"]',66,'4.33.0','8d2d24344cd62fc3');
INSERT INTO "proofs" VALUES(9,'aaa178ed35aa',0,'dvd_aaa178ed35aa','∀ n : Int, 30 ∣ n ^ 5 - n','intro n
exact (literals% (Modular.by_residues (.atom (.dvd 30 (.sub (.pow (.atom 0) 5) (.atom 0)))) 30 [30])) [n] []
    (by decide +kernel) trivial','residues','["Modular.by_residues"]','["Classical.choice", "Quot.sound", "propext"]',71,'4.33.0','8d2d24344cd62fc3');
INSERT INTO "proofs" VALUES(10,'838211e12363',0,'odd_dvd_838211e12363','∀ n : Int, n % 2 = 1 ∧ 2 ∣ n → n = 1','intro n h1
exfalso
exact odd_dvd_35d91b235d1a n h1','contradiction','[]','["Classical.choice", "Quot.sound", "propext"]',26,'4.33.0','8d2d24344cd62fc3');
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    command TEXT NOT NULL,
    started TEXT NOT NULL,
    ended TEXT,
    summary TEXT NOT NULL DEFAULT '{}'
);
INSERT INTO "runs" VALUES(1,'prove','2026-12-25T11:41:30.650+00:00','2026-12-25T11:41:37.679+00:00','{"claims": 4}');
INSERT INTO "runs" VALUES(2,'refute','2026-12-25T11:41:39.593+00:00','2026-12-25T11:41:40.289+00:00','{"claims": 1}');
INSERT INTO "runs" VALUES(3,'upgrade','2026-12-30T00:57:27.244+00:00','2026-12-30T00:57:28.704+00:00','{"library_version": "8d2d24344cd62fc3"}');
INSERT INTO "runs" VALUES(4,'explain','2026-12-30T00:57:29.143+00:00','2026-12-30T00:57:41.676+00:00','{}');
INSERT INTO "runs" VALUES(5,'upgrade','2026-12-30T00:57:29.223+00:00','2026-12-30T00:57:29.395+00:00','{"library_version": "8d2d24344cd62fc3"}');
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
INSERT INTO "traces" VALUES(1,1,'user','2026-12-25T11:41:30.716+00:00','claim',NULL,'stated','e5b2c89afc5e','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(2,1,'user','2026-12-25T11:41:30.717+00:00','claim',NULL,'stated','9d8fb75887d9','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(3,1,'user','2026-12-25T11:41:30.717+00:00','claim',NULL,'stated','838211e12363','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(4,1,'user','2026-12-25T11:41:30.717+00:00','claim',NULL,'stated','aaa178ed35aa','["verifier"]','run 1','{}');
INSERT INTO "traces" VALUES(5,1,'verifier','2026-12-25T11:41:32.289+00:00','search',1,'survived','e5b2c89afc5e','["critic"]','run 1','{"coverage": "none for n <= 327", "tried": 335, "met": 335, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "work", "seed": 0, "work": 171, "progress": {"step": 0, "seconds": 0.7481, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(6,1,'verifier','2026-12-25T11:41:32.305+00:00','search',2,'refuted','9d8fb75887d9','["prover"]','run 1','{"counterexample": {"n": "16"}, "relation": "prime(n^2 + n + 17)", "sides": ["289"], "least": true, "inner": {}, "method": "ascending search", "coverage": "found by ascending search", "tried": 17, "met": 17, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "exhausted", "seed": 0, "work": 35, "progress": {"step": 0, "seconds": 0.002, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(7,1,'verifier','2026-12-25T11:41:32.317+00:00','search',3,'survived','838211e12363','["critic"]','run 1','{"coverage": "every point that could be a counterexample was evaluated; no point meets the hypotheses", "tried": 0, "met": 0, "skipped": 0, "unmet": true, "exhaustive": true, "stopped": "exhausted", "seed": 0, "work": 30, "progress": {"step": 0, "seconds": 0.0014, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(8,1,'verifier','2026-12-25T11:41:32.328+00:00','search',4,'survived','aaa178ed35aa','["critic"]','run 1','{"coverage": "none for |n| <= 852", "tried": 1725, "met": 1725, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "work", "seed": 0, "work": 172, "progress": {"step": 0, "seconds": 0.002, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(9,1,'critic','2026-12-25T11:41:32.614+00:00','review',5,'kept','e5b2c89afc5e','["prover"]','run 1','{"progress": {"step": 1, "seconds": 0.7481, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(10,1,'critic','2026-12-25T11:41:32.614+00:00','review',7,'kept','838211e12363','["prover"]','run 1','{"progress": {"step": 1, "seconds": 0.0014, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(11,1,'critic','2026-12-25T11:41:32.615+00:00','review',8,'kept','aaa178ed35aa','["prover"]','run 1','{"progress": {"step": 1, "seconds": 0.002, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(12,1,'prover','2026-12-25T11:41:34.165+00:00','lease',9,'granted','e5b2c89afc5e','[]','run 1','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "gcds", "loops", "bounded", "grind", "inequalities", "recurrences", "lucas_sequences", "functions", "witnesses", "irrationals", "floors", "cells", "growth"]}');
INSERT INTO "traces" VALUES(13,1,'prover','2026-12-25T11:41:34.165+00:00','lease',10,'granted','838211e12363','[]','run 1','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "gcds", "loops", "bounded", "grind", "inequalities", "recurrences", "lucas_sequences", "functions", "witnesses", "irrationals", "floors", "cells", "growth"]}');
INSERT INTO "traces" VALUES(14,1,'prover','2026-12-25T11:41:34.165+00:00','lease',11,'granted','aaa178ed35aa','[]','run 1','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "gcds", "loops", "bounded", "grind", "inequalities", "recurrences", "lucas_sequences", "functions", "witnesses", "irrationals", "floors", "cells", "growth"]}');
INSERT INTO "traces" VALUES(15,1,'prover:counterexample','2026-12-25T11:41:36.095+00:00','proof',6,'submitted','9d8fb75887d9','["gate"]','run 1','{"proof": "have h0 : \u00ac((0 : Int) \u2264 16 \u2192 Prime (16 ^ 2 + 16 + 17)) := by decide +kernel\nexact fun h => h0 (fun h1 => h (16 : Int) h1)", "negated": true, "work": 0, "progress": {"step": 0, "seconds": 1.9284, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(16,1,'prover:loops','2026-12-25T11:41:36.144+00:00','proof',9,'submitted','e5b2c89afc5e','["gate"]','run 1','{"proof": "refine induction_in_blocks 0 0 1 (fun k => 2 * pow 3 k = a_387a2597 k + 1) ?_ ?_ ?_\n\u00b7 omega\n\u00b7 simp [a_387a2597.eq_1, pow_unroll] <;> grind\n\u00b7 intro k hk ih\n  have ih1 := ih.1\n  set_aside ih1\n  note he1 : pow 3 (k + 1 - 1) = pow 3 k := by same_arguments\n  note he2 : pow 3 (k + 1) = 3 * pow 3 k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra\n  note he3 : a_387a2597 (k + 1 - 1) = a_387a2597 k := by same_arguments\n  note he4 : a_387a2597 (k + 1) = 3 * a_387a2597 k + 2 := by rewrite [a_387a2597.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he3.1]; algebra\n  refine \u27e8?_, ?_\u27e9\n  \u00b7 rewrite [he2.1, he4.1]; refine eq_modulo ih1 (3 : Int) ?_; algebra\n  intro n hlow hhigh\n  obtain rfl : k = n := by omega\n  \u00b7 refine eq_modulo ih1 (-1 : Int) ?_; algebra", "negated": false, "work": 0, "progress": {"step": 1, "seconds": 0.7906, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(17,1,'prover:contradiction','2026-12-25T11:41:36.225+00:00','proof',10,'submitted','838211e12363','["gate"]','run 1','{"proof": "intro n h1\nexact (odd_dvd_35d91b235d1a n h1).elim", "lemmas": [{"source": "forall n: int, odd(n) and 2 | n -> false", "proof": "intro n h1\nexact Modular.by_residues (.imp (.rem (.var 0) 2 1) (.imp (.dvd 2 (.var 0)) (.other 0))) 2 [2] [n] [] (by decide +kernel) trivial h1.1 h1.2", "prover": "residues"}], "negated": false, "work": 0, "progress": {"step": 1, "seconds": 0.074, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(18,1,'prover:residues','2026-12-25T11:41:36.226+00:00','proof',11,'submitted','aaa178ed35aa','["gate"]','run 1','{"proof": "intro n\nexact Modular.by_residues (.dvd 30 (.sub (.npow (.var 0) 5) (.var 0))) 30 [30] [n] [] (by decide +kernel) trivial", "negated": false, "work": 0, "progress": {"step": 1, "seconds": 0.0029, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(19,1,'gate','2026-12-25T11:41:36.362+00:00','verdict',15,'admitted','9d8fb75887d9','[]','run 1','{"negated": true, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 119, "lean_version": "4.33.0", "library_version": "a64a53a706449f4e", "progress": {"step": 0, "seconds": 2.0519, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(20,1,'gate','2026-12-25T11:41:37.517+00:00','verdict',16,'admitted','e5b2c89afc5e','[]','run 1','{"negated": false, "uses": [], "axioms": ["Quot.sound", "propext"], "heartbeats": 602, "lean_version": "4.33.0", "library_version": "a64a53a706449f4e", "progress": {"step": 1, "seconds": 1.9463, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(21,1,'gate','2026-12-25T11:41:37.593+00:00','verdict',17,'admitted','35d91b235d1a','[]','run 1','{"negated": false, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 67, "lean_version": "4.33.0", "library_version": "a64a53a706449f4e", "lemma_for": "838211e12363"}');
INSERT INTO "traces" VALUES(22,1,'gate','2026-12-25T11:41:37.594+00:00','verdict',17,'admitted','838211e12363','[]','run 1','{"negated": false, "uses": ["35d91b235d1a"], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 25, "lean_version": "4.33.0", "library_version": "a64a53a706449f4e", "progress": {"step": 1, "seconds": 0.1496, "unmet": true, "careful": false}}');
INSERT INTO "traces" VALUES(23,1,'gate','2026-12-25T11:41:37.677+00:00','verdict',18,'admitted','aaa178ed35aa','[]','run 1','{"negated": false, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 85, "lean_version": "4.33.0", "library_version": "a64a53a706449f4e", "progress": {"step": 1, "seconds": 0.0867, "unmet": false, "careful": false}}');
INSERT INTO "traces" VALUES(24,2,'user','2026-12-25T11:41:40.288+00:00','claim',NULL,'stated','459349f83041','["verifier"]','run 2','{}');
INSERT INTO "traces" VALUES(25,2,'verifier','2026-12-25T11:41:40.289+00:00','search',24,'survived','459349f83041','[]','run 2','{"coverage": "none for n <= 93,481; 310 random points", "tried": 47528, "met": 47453, "skipped": 0, "unmet": false, "exhaustive": false, "stopped": "time", "seed": 0, "work": 9854}');
INSERT INTO "traces" VALUES(26,4,'sentinel','2026-12-30T00:57:29.450+00:00','recheck',NULL,'submitted','9d8fb75887d9','["gate"]','run 4','{"proof": "have h0 : \u00ac((0 : Int) \u2264 16 \u2192 Prime (16 ^ 2 + 16 + 17)) := by decide +kernel\nexact fun h => h0 (fun h1 => h (16 : Int) h1)"}');
INSERT INTO "traces" VALUES(27,4,'sentinel','2026-12-30T00:57:29.451+00:00','recheck',NULL,'submitted','e5b2c89afc5e','["gate"]','run 4','{"proof": "refine induction_in_blocks 0 0 1 (fun k => 2 * pow 3 k = a_387a2597 k + 1) ?_ ?_ ?_\n\u00b7 omega\n\u00b7 simp [a_387a2597.eq_1, pow_unroll] <;> grind\n\u00b7 intro k hk ih\n  have ih1 := ih.1\n  set_aside ih1\n  note he1 : pow 3 (k + 1 - 1) = pow 3 k := by same_arguments\n  note he2 : pow 3 (k + 1) = 3 * pow 3 k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra\n  note he3 : a_387a2597 (k + 1 - 1) = a_387a2597 k := by same_arguments\n  note he4 : a_387a2597 (k + 1) = 3 * a_387a2597 k + 2 := by rewrite [a_387a2597.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he3.1]; algebra\n  refine \u27e8?_, ?_\u27e9\n  \u00b7 rewrite [he2.1, he4.1]; refine eq_modulo ih1 (3 : Int) ?_; algebra\n  intro n hlow hhigh\n  obtain rfl : k = n := by omega\n  \u00b7 refine eq_modulo ih1 (-1 : Int) ?_; algebra"}');
INSERT INTO "traces" VALUES(28,4,'sentinel','2026-12-30T00:57:29.451+00:00','recheck',NULL,'submitted','35d91b235d1a','["gate"]','run 4','{"proof": "intro n h1\nexact Modular.by_residues (.imp (.rem (.var 0) 2 1) (.imp (.dvd 2 (.var 0)) (.other 0))) 2 [2] [n] [] (by decide +kernel) trivial h1.1 h1.2"}');
INSERT INTO "traces" VALUES(29,4,'sentinel','2026-12-30T00:57:29.451+00:00','recheck',NULL,'submitted','838211e12363','["gate"]','run 4','{"proof": "intro n h1\nexact (odd_dvd_35d91b235d1a n h1).elim"}');
INSERT INTO "traces" VALUES(30,4,'sentinel','2026-12-30T00:57:29.451+00:00','recheck',NULL,'submitted','aaa178ed35aa','["gate"]','run 4','{"proof": "intro n\nexact Modular.by_residues (.dvd 30 (.sub (.npow (.var 0) 5) (.var 0))) 30 [30] [n] [] (by decide +kernel) trivial"}');
INSERT INTO "traces" VALUES(31,4,'gate','2026-12-30T00:57:36.904+00:00','verdict',26,'admitted','9d8fb75887d9','["verifier"]','run 4','{"negated": true, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 82, "lean_version": "4.33.0", "library_version": "8d2d24344cd62fc3"}');
INSERT INTO "traces" VALUES(32,4,'verifier','2026-12-30T00:57:36.905+00:00','search',31,'refuted','9d8fb75887d9','[]','run 4','{"counterexample": {"n": "16"}, "relation": "prime(n^2 + n + 17)", "sides": ["289"], "inner": {}, "least": true, "confirmed_by": "interpreter", "coverage": "a stored counterexample, confirmed afresh", "tried": 1, "seed": 0, "work": 0}');
INSERT INTO "traces" VALUES(33,4,'gate','2026-12-30T00:57:36.946+00:00','verdict',27,'rejected','e5b2c89afc5e','[]','run 4','{"reason": "proof:7:5: unknown tactic"}');
INSERT INTO "traces" VALUES(34,4,'gate','2026-12-30T00:57:36.950+00:00','verdict',28,'rejected','35d91b235d1a','[]','run 4','{"reason": "Unknown constant `Lakatos.Algebra.Formula.imp`\n\nNote: Inferred this name from the expected resulting type of `.imp`:\n  Algebra.Formula Modular.Atom"}');
INSERT INTO "traces" VALUES(35,4,'gate','2026-12-30T00:57:36.964+00:00','verdict',29,'rejected','838211e12363','[]','run 4','{"reason": "the proof rests on odd_dvd_35d91b235d1a, which no longer checks: Unknown constant `Lakatos.Algebra.Formula.imp`\n\nNote: Inferred this name from the expected resulting type of `.imp`:\n  Algebra.Formula Modular.Atom"}');
INSERT INTO "traces" VALUES(36,4,'gate','2026-12-30T00:57:36.978+00:00','verdict',30,'rejected','aaa178ed35aa','[]','run 4','{"reason": "Unknown constant `Lakatos.Algebra.Formula.dvd`\n\nNote: Inferred this name from the expected resulting type of `.dvd`:\n  Algebra.Formula Modular.Atom"}');
INSERT INTO "traces" VALUES(37,4,'sentinel','2026-12-30T00:57:37.020+00:00','recheck',NULL,'restated','e5b2c89afc5e','["verifier"]','run 4','{}');
INSERT INTO "traces" VALUES(38,4,'sentinel','2026-12-30T00:57:37.021+00:00','recheck',NULL,'restated','35d91b235d1a','["verifier"]','run 4','{}');
INSERT INTO "traces" VALUES(39,4,'sentinel','2026-12-30T00:57:37.021+00:00','recheck',NULL,'restated','838211e12363','["verifier"]','run 4','{}');
INSERT INTO "traces" VALUES(40,4,'sentinel','2026-12-30T00:57:37.021+00:00','recheck',NULL,'restated','aaa178ed35aa','["verifier"]','run 4','{}');
INSERT INTO "traces" VALUES(41,4,'verifier','2026-12-30T00:57:38.859+00:00','search',37,'survived','e5b2c89afc5e','["critic"]','run 4','{"coverage": "none for n <= 483", "tried": 491, "seed": 0, "work": 162}');
INSERT INTO "traces" VALUES(42,4,'critic','2026-12-30T00:57:38.859+00:00','review',41,'kept','e5b2c89afc5e','["prover"]','run 4','{}');
INSERT INTO "traces" VALUES(43,4,'prover','2026-12-30T00:57:38.859+00:00','lease',42,'granted','e5b2c89afc5e','[]','run 4','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "radicals", "growth"]}');
INSERT INTO "traces" VALUES(44,4,'prover:loops','2026-12-30T00:57:38.859+00:00','proof',42,'submitted','e5b2c89afc5e','["gate"]','run 4','{"proof": "refine induction_in_blocks 0 0 1 (fun k => 2 * pow 3 k = a_387a2597 k + 1) ?_ ?_ ?_\n\u00b7 intro n h1 h2\n  omega\n\u00b7 simp [pow_of_eq_zero, pow_pred, a_387a2597.eq_1] <;> grind\n\u00b7 intro k h3 h4\n  constructor\n  \u00b7 note h5 : pow 3 (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 \u2264 k + 1 then pow 3 (k + 1 - 1) * 3 else pow\n        3 (k + 1)) := by\n      exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl\n    note h6 : pow 3 (k + 1 - 1) = pow 3 k := by same_arguments\n    note h7 : pow 3 (k + 1) = 3 * pow 3 k := by\n      rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h6.1]; algebra\n    note h8 : a_387a2597 (k + 1 - 1) = a_387a2597 k := by same_arguments\n    note h9 : a_387a2597 (k + 1) = 3 * a_387a2597 k + 2 := by\n      rewrite [a_387a2597.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h8.1];\n          algebra\n    rewrite [h7.1, h9.1]; algebra [(3 : Int) * h4.1]\n  \u00b7 intro n h10 h11\n    obtain rfl : k = n := by omega\n    algebra [(-1 : Int) * h4.1]", "negated": false}');
INSERT INTO "traces" VALUES(45,4,'gate','2026-12-30T00:57:38.861+00:00','verdict',44,'admitted','e5b2c89afc5e','[]','run 4','{"negated": false, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 705, "lean_version": "4.33.0", "library_version": "8d2d24344cd62fc3"}');
INSERT INTO "traces" VALUES(46,4,'verifier','2026-12-30T00:57:38.963+00:00','search',38,'survived','35d91b235d1a','["critic"]','run 4','{"coverage": "every point that could be a counterexample was evaluated; no point meets the hypotheses", "tried": 0, "seed": 0, "work": 30}');
INSERT INTO "traces" VALUES(47,4,'critic','2026-12-30T00:57:38.964+00:00','review',46,'kept','35d91b235d1a','["prover"]','run 4','{}');
INSERT INTO "traces" VALUES(48,4,'prover','2026-12-30T00:57:38.964+00:00','lease',47,'granted','35d91b235d1a','[]','run 4','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "radicals", "growth"]}');
INSERT INTO "traces" VALUES(49,4,'prover:residues','2026-12-30T00:57:38.964+00:00','proof',47,'submitted','35d91b235d1a','["gate"]','run 4','{"proof": "intro n h1\nexact (literals% (Modular.by_residues (.implies (.atom (.rem (.atom 0) 2 1)) (.implies (.atom (.dvd 2 (.atom\n    0))) .false)) 2 [2])) [n] [] (by decide +kernel) trivial h1.1 h1.2", "negated": false}');
INSERT INTO "traces" VALUES(50,4,'gate','2026-12-30T00:57:38.965+00:00','verdict',49,'admitted','35d91b235d1a','[]','run 4','{"negated": false, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 66, "lean_version": "4.33.0", "library_version": "8d2d24344cd62fc3"}');
INSERT INTO "traces" VALUES(51,4,'verifier','2026-12-30T00:57:40.963+00:00','search',39,'survived','838211e12363','["critic"]','run 4','{"coverage": "every point that could be a counterexample was evaluated; no point meets the hypotheses", "tried": 0, "seed": 0, "work": 30}');
INSERT INTO "traces" VALUES(52,4,'critic','2026-12-30T00:57:40.963+00:00','review',51,'kept','838211e12363','["prover"]','run 4','{}');
INSERT INTO "traces" VALUES(53,4,'prover','2026-12-30T00:57:40.964+00:00','lease',52,'granted','838211e12363','[]','run 4','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "radicals", "growth"]}');
INSERT INTO "traces" VALUES(54,4,'prover','2026-12-30T00:57:40.964+00:00','attempt',52,'open','838211e12363','["prover"]','run 4','{"stopped": "the time ran out"}');
INSERT INTO "traces" VALUES(55,4,'verifier','2026-12-30T00:57:41.151+00:00','search',40,'survived','aaa178ed35aa','["critic"]','run 4','{"coverage": "none for |n| <= 852", "tried": 1725, "seed": 0, "work": 172}');
INSERT INTO "traces" VALUES(56,4,'critic','2026-12-30T00:57:41.151+00:00','review',55,'kept','aaa178ed35aa','["prover"]','run 4','{}');
INSERT INTO "traces" VALUES(57,4,'prover','2026-12-30T00:57:41.151+00:00','lease',56,'granted','aaa178ed35aa','[]','run 4','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "radicals", "growth"]}');
INSERT INTO "traces" VALUES(58,4,'prover:residues','2026-12-30T00:57:41.151+00:00','proof',56,'submitted','aaa178ed35aa','["gate"]','run 4','{"proof": "intro n\nexact (literals% (Modular.by_residues (.atom (.dvd 30 (.sub (.pow (.atom 0) 5) (.atom 0)))) 30 [30])) [n] []\n    (by decide +kernel) trivial", "negated": false}');
INSERT INTO "traces" VALUES(59,4,'gate','2026-12-30T00:57:41.152+00:00','verdict',58,'admitted','aaa178ed35aa','[]','run 4','{"negated": false, "uses": [], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 71, "lean_version": "4.33.0", "library_version": "8d2d24344cd62fc3"}');
INSERT INTO "traces" VALUES(60,4,'prover','2026-12-30T00:57:41.298+00:00','lease',54,'granted','838211e12363','[]','run 4','{"order": ["compute", "residues", "omega", "corollary", "periodic", "primes", "quotients", "elimination", "valuations", "lucas_sequences", "gcds", "loops", "recurrences", "bounded", "grind", "programs", "inequalities", "functions", "witnesses", "irrationals", "floors", "cells", "radicals", "growth"]}');
INSERT INTO "traces" VALUES(61,4,'prover:contradiction','2026-12-30T00:57:41.298+00:00','proof',54,'submitted','838211e12363','["gate"]','run 4','{"proof": "intro n h1\nexfalso\nexact odd_dvd_35d91b235d1a n h1", "negated": false}');
INSERT INTO "traces" VALUES(62,4,'gate','2026-12-30T00:57:41.627+00:00','verdict',61,'admitted','838211e12363','[]','run 4','{"negated": false, "uses": ["35d91b235d1a"], "axioms": ["Classical.choice", "Quot.sound", "propext"], "heartbeats": 26, "lean_version": "4.33.0", "library_version": "8d2d24344cd62fc3"}');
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
PRAGMA user_version = 2;
