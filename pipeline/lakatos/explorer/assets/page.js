// What every page does: copying, the keys that move through a list, and following the workspace.
"use strict";

const PULSE_INTERVAL = 1500;

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const source = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(source); // a page on plain http has no clipboard
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const box = document.querySelector("#search input");
  if (event.key === "/" && event.target !== box) {
    event.preventDefault();
    if (box) box.select();
    else location.href = `${document.body.dataset.root}index.html#q=`;
    return;
  }
  const stops = [box, ...document.querySelectorAll("#claims a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && stops.includes(event.target)) {
    event.preventDefault();
    stops[stops.indexOf(event.target) + step]?.focus();
  }
});

document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault(); // the address holds the search
  document.getElementById("content").focus();
});

/** Replace what an element holds. The focus, the row being read and an opened proof stay where they are. */
function refill(element, html) {
  const { id, href } = element.contains(document.activeElement) ? document.activeElement : {};
  const { value } = element;
  const row = scrollY && [...element.querySelectorAll("li[data-id]")].find((each) => each.getBoundingClientRect().top >= 0);
  const top = row && row.getBoundingClientRect().top;
  const opened = [...element.querySelectorAll("details[open]")].map((each) => each.id);
  element.innerHTML = html;
  for (const each of element.querySelectorAll("details")) each.open = opened.includes(each.id);
  const again = row && element.querySelector(`li[data-id="${row.dataset.id}"]`);
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
  if (value !== undefined) element.value = value;
  const same = (each) => (id && each.id === id) || (href && each.href === href);
  [...element.querySelectorAll("a, [id]")].find(same)?.focus({ preventScroll: true });
}

/** When the board has new traces, fetch this page again and take over the parts of it that differ. */
async function follow(pulse) {
  const regions = (page) => [...page.querySelectorAll("[data-live]")];
  const sent = new Map(regions(document).map((region) => [region.id, region.innerHTML]));
  const light = document.getElementById("pulse");
  const text = async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  };
  for (let rest = 0; ; ) {
    await new Promise((wake) => setTimeout(wake, PULSE_INTERVAL + rest));
    if (document.hidden) continue;
    const started = performance.now();
    try {
      const latest = await text(`${document.body.dataset.root}pulse`);
      light.className = latest === pulse ? "" : "busy";
      light.textContent = "live";
      if (latest !== pulse) {
        const page = new DOMParser().parseFromString(await text(location.pathname), "text/html");
        for (const { id, innerHTML } of regions(page)) {
          const region = document.getElementById(id);
          if (sent.get(id) !== innerHTML && !region.dataset.held) refill(region, innerHTML);
          sent.set(id, innerHTML);
        }
        pulse = latest;
        document.dispatchEvent(new Event("refreshed"));
      }
    } catch {
      light.className = "lost";
      light.textContent = "offline";
    }
    rest = 5 * (performance.now() - started); // a large workspace must not take the CPU from its discovery
  }
}

if (document.body.dataset.pulse) follow(document.body.dataset.pulse);
