// Searching and filtering a list. The address keeps the query, so it can be linked to and survives a change of tab.
"use strict";

(() => {
  const form = document.getElementById("search");
  const list = document.getElementById("claims");
  const tally = document.getElementById("tally");
  const { q, concept, corollaries, effort } = form.elements;
  const page = Number(list.dataset.page);
  const number = (n) => n.toLocaleString("en");

  let claims, loading, rows = {}, limit = page, turn = 0;

  window.lakatos = {
    index(entries) {
      claims = entries.map(([id, merit, file, shelf, folded, claim, names, tags, tried]) => (
        { id, merit, file, shelf, folded, tried, tags: ` ${tags} `, text: `${claim} ${names.toLowerCase()} ${id}` }
      )).sort((one, other) => other.merit - one.merit); // of equals, the older stays first
    },
    rows: (more) => Object.assign(rows, more),
  };

  const load = (src) => new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src, onload: resolve, onerror: reject });
    document.head.append(script);
    script.remove();
  });

  const loadIndex = () => (loading ??= load("search.js"));

  /** Our server sends just the rows that are wanted. A static host has them in files. */
  function loadRows(wanted) {
    const missing = wanted.filter(({ id }) => !rows[id]);
    const sources = document.body.dataset.pulse
      ? missing.flatMap((_, at) => (at % page ? [] : `rows/${missing.slice(at, at + page).map(({ id }) => id)}.js`))
      : missing.map(({ file }) => `rows/${file}.js`);
    return Promise.all([...new Set(sources)].map(load));
  }

  /** What the screen shows and the commands accept, beside what the plain spelling has for it. */
  const SPELLINGS = [
    [/\*\*/g, "^"],
    [/==/g, "="],
    [/≤/g, "<="],
    [/≥/g, ">="],
    [/−/g, "-"],
    [/fibonacci/g, "fib"],
    [/\b([a-z])_(?:\{([^{}]*)\}|([i-n])\b)/g, "$1($2$3)"],
    [/(?:\(([^()]*)\)|(\w+))!(?!=)/g, "factorial($1$2)"],
  ];
  const ALSO = { f: "fib", l: "lucas", c: "binomial", phi: "totient" };

  /** In a formula, any variables may stand for its own, and the sign of a product may be left out. */
  function pattern(fragment) {
    if (!/\W/.test(fragment)) return new RegExp(fragment);
    const variables = [];
    const parts = fragment.replaceAll("*", " ").match(/[a-z]\(|[a-z_]\w*\(?|\d+|\S/g) ?? [];
    const pieces = parts.map((part) => {
      const name = part.slice(0, -1);
      if (part.endsWith("(") && Object.hasOwn(ALSO, name)) return `(?<![a-z])(?:${name}|${ALSO[name]})\\(`;
      if (!/^[a-z]$/.test(part)) return part.replace(/\W/g, "\\$&").replace(/^([a-z])\\\($/, "$1\\*?\\(");
      if (variables.includes(part)) return `\\k<${part}>`;
      const others = variables.map((other) => `(?!\\k<${other}>)`).join("");
      variables.push(part);
      return `${others}(?<![a-z])(?<${part}>[a-z])(?!\\()`;
    });
    return new RegExp(pieces.join("\\*?"));
  }

  /** The query is looked for as one formula, spaces aside; failing that, as fragments in any order. */
  function matching() {
    const query = SPELLINGS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), q.value.toLowerCase().trim());
    const tag = concept.value && ` ${concept.value} `;
    const wanted = claims.filter(({ tags, tried }) =>
      tags.includes(tag) && (!effort?.value || Boolean(tried) === (effort.value === "resisted")));
    const having = (tests) => wanted.filter(({ text }) => tests.every((each) => each.test(text)));
    const whole = /^[\w\s]*$/.test(query) ? [] : having([pattern(query)]);
    return whole.length ? whole : having(query.split(/\s+/).map(pattern));
  }

  async function show() {
    const mine = ++turn;
    list.dataset.held = tally.dataset.held = "by the search";
    list.setAttribute("aria-busy", "true");
    try {
      await loadIndex();
      const found = matching();
      const here = found.filter(({ shelf }) => shelf === list.dataset.shelf);
      const unfolded = here.filter(({ folded }) => !folded || corollaries.checked || q.value.trim());
      const shown = unfolded.slice(0, limit);
      await loadRows(shown);
      if (mine !== turn) return;
      refill(list, shown.map(({ id }) => rows[id]).join(""));
      for (const tab of document.querySelectorAll("#shelves a")) {
        tab.lastElementChild.textContent = number(found.filter(({ shelf }) => shelf === tab.dataset.shelf).length);
      }
      for (const link of document.querySelectorAll("#shelves a, #funnel a")) link.hash = location.hash;
      const away = here.length - unfolded.length;
      const rest = away ? `, with ${number(away)} ${away === 1 ? "corollary" : "corollaries"} folded away` : "";
      tally.firstElementChild.textContent =
        here.length ? `${number(shown.length)} of ${number(unfolded.length)}${rest}` : "Nothing here matches.";
      tally.lastElementChild.hidden = shown.length === unfolded.length;
    } catch {
      loading = undefined;
      tally.firstElementChild.textContent = "The search could not load its files.";
    }
    list.removeAttribute("aria-busy");
  }

  function readAddress() {
    const query = new URLSearchParams(location.hash.slice(1));
    q.value = query.get("q") ?? "";
    concept.value = query.get("concept") ?? "";
    if (concept.selectedIndex < 0) concept.value = "";
    if (effort) effort.value = query.get("effort") ?? "";
    limit = history.state?.limit ?? page;
    corollaries.checked = query.has("corollaries");
    if (query.get("q") === "") q.focus();
    if (location.hash || turn || limit > page) show();
  }

  form.addEventListener("input", () => {
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(null, "", `#${query}`);
    limit = page;
    show();
  });
  form.addEventListener("focusin", () => loadIndex().catch(() => (loading = undefined)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.focus();
  });
  tally.addEventListener("click", ({ target }) => {
    if (target.id !== "more") return;
    limit += page;
    history.replaceState({ limit }, "");
    show();
  });
  document.addEventListener("refreshed", () => {
    loading = undefined;
    rows = {};
    if (turn) show();
  });
  addEventListener("hashchange", readAddress);
  readAddress();
})();
