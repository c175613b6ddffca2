// Searching and filtering a list. The address keeps the query, so it can be linked to and survives a change of tab.
"use strict";

(() => {
  const form = document.getElementById("search");
  const list = document.getElementById("claims");
  const tally = document.getElementById("tally");
  const { q, concept, corollaries } = form.elements;
  const page = Number(list.dataset.page);
  const squeezed = (text) => text.toLowerCase().replace(/\s+/g, "");
  const number = (n) => n.toLocaleString("en");

  let claims, loading, rows = {}, limit = page, turn = 0;

  window.lakatos = {
    index(entries) {
      claims = entries.map(([id, file, shelf, folded, claim, name, tags]) => (
        { id, file, shelf, folded, tags: ` ${tags} `, text: `${claim} ${name.toLowerCase()} ${id}` }
      ));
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

  /** A formula is looked for as it stands, spaces aside. Plain words may come in any order. */
  function matching() {
    const parts = /^[\p{L}\s]*$/u.test(q.value) ? q.value.toLowerCase().split(/\s+/) : [squeezed(q.value)];
    const tag = concept.value && ` ${concept.value} `;
    return claims.filter(({ text, tags }) => tags.includes(tag) && parts.every((part) => text.includes(part)));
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
        tab.hash = location.hash;
      }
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
    if (location.hash === "#content") return;
    q.value = query.get("q") ?? "";
    concept.value = query.get("concept") ?? "";
    if (concept.selectedIndex < 0) concept.value = "";
    corollaries.checked = query.has("corollaries");
    if (query.get("q") === "") q.focus();
    if (location.hash || turn) show();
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
