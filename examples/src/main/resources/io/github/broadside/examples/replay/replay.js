"use strict";
// Plays what Reel.java wrote. Markup comes only from the library's renderer, which escapes it; all else is set as text.
(() => {
  const MILLIS_A_STEP = 700;
  const STEPS_IN_STORY = 60;
  const STEPS_IN_TRAIL = 5;
  const PIPS = [
    "M6 6h0",
    "M3 3h0M9 9h0",
    "M3 3h0M6 6h0M9 9h0",
    "M3 3h0M9 3h0M3 9h0M9 9h0",
    "M3 3h0M9 3h0M6 6h0M3 9h0M9 9h0",
    "M3 3h0M9 3h0M3 6h0M9 6h0M3 9h0M9 9h0",
  ];

  const $ = id => document.getElementById(id);
  const match = JSON.parse($("match").textContent);
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

  let steps = [];
  let at = 0;
  let timer = null;
  let drawn = { table: -1, key: -1, marks: [] };

  // ---- Reading the reel

  const markup = tags => tags.map(tag => match.tags[tag]).join("<");
  const drawing = mark => markup(match.marks[mark]);

  function patched(before, difference) {
    const after = [];
    for (let i = 0; i < difference.length; i++) {
      if (difference[i] >= 0) {
        after.push(difference[i]);
      } else {
        const start = -1 - difference[i];
        after.push(...before.slice(start, start + difference[++i]));
      }
    }
    return after;
  }

  /** What one pair of eyes sees. A decision that shows them nothing new is no step. */
  function stepsOf(track) {
    const seen = [];
    let marks = [];
    track.forEach((frame, stage) => {
      const [table, caption, key, difference, events] = match.frames[frame];
      const before = marks;
      marks = patched(before, difference);
      const moved = marks.length !== before.length || marks.some((mark, i) => mark !== before[i]);
      if (stage === 0 || stage === track.length - 1 || moved || events.length > 0) {
        const decision = match.decisions[stage];
        seen.push({ decision, table, caption, key, marks, events: events.map(event => match.events[event]) });
      }
    });
    return seen;
  }

  const opensTurn = step => step.events.some(event => event.style === "heading");
  const stepAt = decision => Math.max(0, steps.findLastIndex(step => step.decision <= decision));

  // ---- The table

  function drawTable(step, gliding) {
    if (drawn.table !== step.table) {
      $("table").innerHTML = match.tables[step.table];
      const svg = $("table").firstElementChild;
      svg.setAttribute("aria-label", "The table");
      svg.querySelector(".bs-marks").innerHTML = '<g id="marks"></g><g id="trail"></g><g id="flash"></g>';
      $("table").style.setProperty("--shape", svg.viewBox.baseVal.width / svg.viewBox.baseVal.height);
      drawn = { ...drawn, table: step.table, marks: [] };
    }
    const before = gliding && !stillness.matches ? piecePlaces() : new Map();
    drawMarks(step.marks);
    for (const [id, now] of piecePlaces()) {
      const was = before.get(id);
      if (was && was.transform !== now.transform) {
        now.piece.animate({ transform: [was.transform, now.transform] }, { duration: pace() / 2, easing: "ease-in-out" });
      }
    }
    const flashes = shown => shown.events.flatMap(event => event.marks ?? []).map(drawing).join("");
    $("flash").innerHTML = flashes(step);
    $("trail").innerHTML = steps.slice(Math.max(0, at - STEPS_IN_TRAIL), at).map(flashes).join("");
  }

  /** Only the marks that have changed are made again. */
  function drawMarks(marks) {
    const layer = $("marks");
    const spare = new Map(drawn.marks.map((mark, i) => [mark, layer.children[i]]));
    const groups = marks.map(mark => {
      const kept = spare.get(mark);
      spare.delete(mark);
      return kept ?? Object.assign(document.createElementNS(layer.namespaceURI, "g"), { innerHTML: drawing(mark) });
    });
    layer.replaceChildren(...groups);
    drawn.marks = marks;
  }

  function piecePlaces() {
    return new Map([...$("marks").querySelectorAll("[data-piece]")].map(piece => {
      const { e, f } = piece.transform.baseVal.getItem(0).matrix;
      return [piece.dataset.piece, { piece, transform: `translate(${e}px, ${f}px)` }];
    }));
  }

  function drawKey(step) {
    if (drawn.key !== step.key) {
      drawn.key = step.key;
      $("key").replaceChildren(...match.keys[step.key].map(([swatch, meaning]) => {
        const line = element("li");
        line.innerHTML = markup(swatch);
        line.append(meaning);
        return line;
      }));
    }
  }

  // ---- The story

  function element(tag, style, ...content) {
    const made = document.createElement(tag);
    if (style) made.className = style;
    made.append(...content);
    return made;
  }

  function die(sides, face) {
    const shown = sides === 6 ? element("span", "die") : element("span", "die numbered", face, element("small", "", "D" + sides));
    if (sides === 6) shown.innerHTML = `<svg viewBox="0 0 12 12"><path d="${PIPS[face - 1]}"/></svg>`;
    shown.setAttribute("role", "img");
    shown.setAttribute("aria-label", `${face} on a D${sides}`);
    return shown;
  }

  function sentence(event) {
    if (!event.faces) return element("p", event.style, event.text);
    const dice = element("span", "dice", ...event.faces.map(face => die(event.sides, face)));
    const verdict = event.passed === undefined ? "" : event.passed ? "made" : "failed";
    const sign = { made: " ✓", failed: " ✗", "": "" }[verdict];
    return element("p", "roll", dice, element("span", "", event.text), element("span", verdict, event.working + sign));
  }

  function tellStory() {
    const entries = [];
    for (let i = at; i >= 0 && entries.length < STEPS_IN_STORY; i--) {
      const entry = element("li", i === at ? "now" : "", ...steps[i].events.map(sentence));
      if (i === steps.length - 1) entry.append(element("p", "ending", match.ending ?? "The game stops here, unfinished."));
      if (i === 0 && entry.children.length === 0) entry.append(element("p", "", "The table is set."));
      entry.addEventListener("click", () => jump(i));
      if (entry.children.length > 0) entries.unshift(entry);
    }
    $("story").replaceChildren(...entries);
    $("story").scrollTop = $("story").scrollHeight;
  }

  // ---- The controls

  function show(wanted) {
    const from = at;
    at = Math.max(0, Math.min(steps.length - 1, wanted));
    const step = steps[at];
    drawTable(step, Math.abs(at - from) === 1);
    drawKey(step);
    const [title, caption] = match.captions[step.caption];
    document.title = $("title").textContent = title || match.game;
    $("caption").textContent = caption;
    $("scrub").value = at;
    $("place").textContent = `${step.decision} / ${steps.at(-1).decision}`;
    $("piece").hidden = true;
    // Last, because on a phone the story has only the room that the rest leaves it.
    tellStory();
    followAction();
  }

  const pace = () => MILLIS_A_STEP / Number($("speed").value);

  function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? setTimeout(advance, pace()) : null;
    $("play").setAttribute("aria-pressed", playing);
  }

  function advance() {
    show(at + 1);
    setPlaying(at < steps.length - 1);
  }

  function jump(wanted) {
    setPlaying(false);
    show(wanted);
  }

  function togglePlay() {
    if (timer === null && at === steps.length - 1) show(0);
    setPlaying(timer === null);
  }

  function jumpTurn(direction) {
    let wanted = at + direction;
    while (steps[wanted] && !opensTurn(steps[wanted])) wanted += direction;
    jump(wanted);
  }

  /** Zoomed in, the window follows what happens. */
  function followAction() {
    const table = $("table");
    const action = $("flash").getBoundingClientRect();
    if (table.classList.contains("zoomed") && action.width > 0) {
      const view = table.getBoundingClientRect();
      table.scrollBy(
        (action.left + action.right - view.left - view.right) / 2,
        (action.top + action.bottom - view.top - view.bottom) / 2);
    }
  }

  function toggleZoom() {
    const table = $("table");
    $("zoom").setAttribute("aria-pressed", table.classList.toggle("zoomed"));
    table.scrollTo((table.scrollWidth - table.clientWidth) / 2, (table.scrollHeight - table.clientHeight) / 2);
    followAction();
  }

  function look(decision) {
    steps = stepsOf(match.tracks[$("eyes").selectedIndex]);
    $("scrub").max = steps.length - 1;
    at = stepAt(decision);
    show(at);
  }

  const commands = {
    first: () => jump(0),
    back: () => jump(at - 1),
    play: togglePlay,
    next: () => jump(at + 1),
    last: () => jump(steps.length - 1),
    zoom: toggleZoom,
  };
  const keys = {
    Home: commands.first,
    ArrowLeft: commands.back,
    " ": commands.play,
    ArrowRight: commands.next,
    End: commands.last,
    PageUp: () => jumpTurn(-1),
    PageDown: () => jumpTurn(1),
    z: commands.zoom,
    Z: commands.zoom,
  };

  for (const [id, command] of Object.entries(commands)) {
    $(id).addEventListener("click", event => {
      command();
      // After a click with the mouse, Space means play, not this button again.
      if (event.detail > 0) $(id).blur();
    });
  }
  addEventListener("keydown", event => {
    const ownKey = event.key === " " && event.target.matches("button, select");
    if (Object.hasOwn(keys, event.key) && !ownKey && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[event.key]();
    }
  });
  $("scrub").addEventListener("input", () => jump(Number($("scrub").value)));
  $("eyes").addEventListener("change", () => look(steps[at].decision));
  // A finger cannot rest on a piece, so a tap shows what the pointer would.
  $("table").addEventListener("click", event => {
    $("piece").textContent = event.target.closest("[data-piece]")?.querySelector("title")?.textContent ?? "";
    $("piece").hidden = $("piece").textContent === "";
  });

  const linked = () => Number(location.hash.slice(1)) || 0;
  addEventListener("hashchange", () => jump(stepAt(linked())));

  $("eyes").append(...match.eyes.map(name => new Option(name)));
  look(linked());
})();
