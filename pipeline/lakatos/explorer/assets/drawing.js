// Panning and zooming the drawing of a claim's neighbourhood, by mouse, touch and keyboard.
"use strict";

(() => {
  const section = document.getElementById("graph");
  const [SMALLEST, LEGIBLE, LARGEST, DRAG] = [0.15, 0.62, 3, 5];
  const pointers = new Map();
  let frame, sheet, view, dragged = 0, withLibrary = false;

  function place(x, y, scale = view.scale) {
    view = { x, y, scale };
    sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** The point of the frame at `x`, `y` stays where it is. */
  function zoom(factor, x = frame.clientWidth / 2, y = frame.clientHeight / 2) {
    const by = Math.min(LARGEST, Math.max(SMALLEST, view.scale * factor)) / view.scale;
    place(x - by * (x - view.x), y - by * (y - view.y), view.scale * by);
  }

  /** Show all of it or, if that would be smaller than `least`, the part around one node. */
  function fit(least, node = sheet.querySelector(".centre") ?? sheet.querySelector(".node")) {
    const [width, height] = [sheet.offsetWidth, sheet.offsetHeight];
    const scale = Math.max(least, Math.min(1, frame.clientWidth / width, frame.clientHeight / height));
    const offset = (room, size, middle) =>
      size * scale <= room + 1 ? (room - size * scale) / 2 : Math.min(0, Math.max(room - size * scale, room / 2 - middle * scale));
    place(
      offset(frame.clientWidth, width, node.offsetLeft + node.offsetWidth / 2),
      offset(frame.clientHeight, height, node.offsetTop + node.offsetHeight / 2),
      scale,
    );
  }

  /** A formula too large for its box is set smaller, and may take a second line. Each size costs one layout in all. */
  function shrink(boxes) {
    const overflows = (box) =>
      box.scrollWidth > box.clientWidth + 1 || box.firstElementChild.offsetHeight > box.clientHeight;
    for (const size of [16, 14, 12, 10, 8]) {
      for (const box of boxes) {
        box.style.fontSize = `${size}px`;
        box.classList.toggle("wrapped", size < 14);
      }
      boxes = boxes.filter(overflows);
    }
  }

  /** A view that the reader has chosen outlives a change of the page. */
  function setUp(kept) {
    frame = section.querySelector(".drawing");
    if (!frame) return;
    const toggle = document.getElementById("library");
    if (toggle) toggle.checked = withLibrary;
    section.classList.toggle("unfolded", withLibrary);
    frame.classList.add("movable");
    sheet = frame.querySelector(withLibrary ? ".with-library" : ".without-library");
    const room = Math.min(520, 0.6 * innerHeight); // a finger must still find page to scroll
    frame.style.height = `${Math.max(150, Math.min(room, sheet.offsetHeight + 40))}px`;
    shrink([...sheet.querySelectorAll(".fit")]);
    if (kept) place(kept.x, kept.y, kept.scale);
    else fit(LEGIBLE);
  }

  const on = (type, handle, options) =>
    section.addEventListener(type, (event) => frame?.contains(event.target) && handle(event), options);
  const within = ({ clientX, clientY }) => {
    const { left, top } = frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const zooms = { in: () => zoom(1.25), out: () => zoom(0.8), fit: () => fit(SMALLEST) };

  on("pointerdown", (event) => {
    if (event.button === 0) pointers.set(event.pointerId, event);
    dragged = 0;
  });
  addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((each) => each !== last);
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (other) zoom(apart(event, other) / (apart(last, other) || 1), ...within(other));
    else place(view.x + event.clientX - last.clientX, view.y + event.clientY - last.clientY);
    dragged += apart(event, last);
    pointers.set(event.pointerId, event);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => pointers.delete(event.pointerId));
  on("click", (event) => {
    if (event.detail && dragged > DRAG) event.preventDefault();
    else zooms[event.target.dataset.zoom]?.();
  });
  on("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return; // the wheel alone scrolls the page
    event.preventDefault();
    zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 150), ...within(event));
  }, { passive: false });
  on("keydown", (event) => {
    const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    const change = zooms[{ "+": "in", "=": "in", "-": "out", 0: "fit" }[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(pan || change)) return;
    event.preventDefault();
    if (pan) place(view.x + 60 * pan[0], view.y + 60 * pan[1]);
    else change();
  });
  on("focusin", ({ target }) => target.matches(".node:focus-visible") && fit(view.scale, target));
  for (const type of ["pointerover", "focusin"]) {
    on(type, ({ target }) => {
      const id = target.closest(".node")?.dataset.id;
      for (const edge of sheet.querySelectorAll(".edge")) {
        edge.classList.toggle("lit", edge.dataset.from === id || edge.dataset.to === id);
      }
    });
  }
  section.addEventListener("change", ({ target }) => {
    withLibrary = target.checked;
    setUp();
  });
  document.addEventListener("refreshed", () => frame?.isConnected || setUp(view));
  document.fonts.load("16px 'Lakatos Math'").finally(() => setUp());
})();
