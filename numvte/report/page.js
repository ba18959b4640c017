const PAGE_SIZE = 50;
const OTHER = "(other)";
const MENUS = ["outcome", "certainty", "label", "gold", "relation", "gold-relation", "kind", "rule"];
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const rows = data.rows;
const matrixLabels = data.labels.length > data.matrix.length ? [...data.matrix, OTHER] : data.matrix;

// The state is kept in the address, so a view can be bookmarked or sent along with the file.
const blank = { search: "", ...Object.fromEntries(MENUS.map((name) => [name, ""])), page: 1 };
let state;

const labelOf = (row) => (state.view === "strict" ? row.labels[1] : row.labels[0]) ?? null;
const goldOf = (row) => (state.view === "strict" ? row.golds[1] : row.golds[0]) ?? null;
const pooled = (label) => (label === null || data.matrix.includes(label) ? label : OTHER);
const isLabel = (label, wanted) => !wanted || (wanted === OTHER ? pooled(label) : label) === wanted;
const familyOf = (rule) => `${rule.split(".")[0]}.*`;
const shown = (number) => number.toLocaleString("en");

const OUTCOMES = {
  right: (row) => goldOf(row) !== null && goldOf(row) === labelOf(row),
  wrong: (row) => goldOf(row) !== null && goldOf(row) !== labelOf(row),
  "mistyped gold": (row) => row.mistyped.length > 0,
  error: (row) => row.labels.length === 0,
};
const CERTAINTIES = {
  decided: (row) => row.labels.length > 0 && !row.undecided,
  undecided: (row) => row.undecided,
};
const goldRelations = [...new Set(rows.flatMap((row) => row.goldRelation ?? []))].sort();
const kinds = [...new Set(rows.flatMap((row) => row.kinds))].sort();

function element(name, properties, ...children) {
  const node = Object.assign(document.createElement(name), properties);
  node.append(...children);
  return node;
}

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The rows that pass every filter but the two that the matrix sets. */
function candidates() {
  const terms = searchTerms(state.search);
  return rows.filter(
    (row) =>
      (!state.relation || row.relations.includes(state.relation)) &&
      (!state.kind || row.kinds.includes(state.kind)) &&
      (!state.rule || row.rules.some((rule) => rule === state.rule || familyOf(rule) === state.rule)) &&
      (!state.outcome || OUTCOMES[state.outcome](row)) &&
      (!state.certainty || CERTAINTIES[state.certainty](row)) &&
      (!state["gold-relation"] || row.goldRelation === state["gold-relation"]) &&
      terms.every((term) => (row.text ??= searchable(row.html)).includes(term)),
  );
}

function fillMenu(name, values, counts) {
  const options = values
    .filter((value) => counts.get(value) || value === state[name])
    .map((value) => new Option(`${value} (${shown(counts.get(value) ?? 0)})`, value));
  byId(name).replaceChildren(new Option("any", ""), ...options);
  byId(name).parentElement.hidden = options.length === 0;
}

/** Draws what depends on the choice of loose or strict, but on no filter. */
function drawOverview() {
  for (const [name, read] of [["label", labelOf], ["gold", goldOf]]) {
    const labels = rows.map(read);
    fillMenu(name, [...data.labels, OTHER], tally([...labels, ...labels.map(pooled).filter((l) => l === OTHER)]));
  }
  fillMenu("relation", data.relations, tally(rows.flatMap((row) => row.relations)));
  const rules = tally(rows.flatMap((row) => [...new Set(row.rules.map(familyOf)), ...row.rules]));
  fillMenu("rule", [...rules.keys()].sort(), rules);
  fillMenu("gold-relation", goldRelations, tally(rows.map((row) => row.goldRelation)));
  fillMenu("kind", kinds, tally(rows.flatMap((row) => row.kinds)));
  const counted = (tests) => new Map(Object.entries(tests).map(([name, test]) => [name, rows.filter(test).length]));
  const [outcomes, certainties] = [counted(OUTCOMES), counted(CERTAINTIES)];
  fillMenu("outcome", [...outcomes.keys()], outcomes);
  fillMenu("certainty", [...certainties.keys()], certainties);

  const graded = outcomes.get("right") + outcomes.get("wrong");
  const ungraded = rows.length - outcomes.get("error") - graded;
  const gold = byId("views").hidden ? "gold label" : `${state.view} gold label`;
  const left = `${shown(ungraded)} without a ${gold} ${ungraded === 1 ? "is" : "are"} left out.`;
  byId("ungraded").textContent = !graded ? `No row has a ${gold}.` : ungraded ? left : "";

  const totals = [["rows", rows.length]];
  if (graded) totals.push(...["right", "wrong"].map((name) => [name, outcomes.get(name)]));
  if (outcomes.get("wrong")) totals.push(["wrong and decided", rows.filter(OUTCOMES.wrong).filter(CERTAINTIES.decided).length]);
  if (certainties.get("undecided")) totals.push(["undecided", certainties.get("undecided")]);
  if (outcomes.get("error")) totals.push(["errors", outcomes.get("error")]);
  byId("totals").replaceChildren(
    ...totals.map(([name, count]) => element("div", {}, element("dt", {}, name), element("dd", {}, shown(count)))),
  );
  for (const button of byId("views").children) button.setAttribute("aria-pressed", button.value === state.view);
}

function matrixCell(gold, label, count, largest) {
  const pressed = state.gold === gold && state.label === label;
  const button = element("button", { type: "button", disabled: !count && !pressed }, shown(count));
  Object.assign(button.dataset, { gold, label });
  if (gold && gold !== label) button.className = "wrong";
  else if (gold && gold !== OTHER) button.className = "right";
  button.style.setProperty("--share", Math.sqrt(count / largest));
  button.setAttribute("aria-pressed", pressed);
  button.setAttribute("aria-label", `${gold ? `gold ${gold}, ` : ""}labelled ${label}: ${count}`);
  button.onclick = () => {
    update(pressed ? { gold: "", label: "" } : { gold, label });
    // The table was drawn anew, and a keyboard user should keep their place in it.
    const isTwin = (other) => other.dataset.gold === gold && other.dataset.label === label;
    [...byId("matrix").querySelectorAll("button")].find(isTwin).focus({ preventScroll: true });
  };
  return element("td", {}, button);
}

/** Gold labels down, given labels across. Without gold labels it has one line. */
function drawMatrix(among) {
  const graded = rows.some((row) => goldOf(row) !== null);
  const key = (gold, label) => JSON.stringify([gold, label]);
  const counts = tally(among.map((row) => key(graded ? pooled(goldOf(row)) : "", pooled(labelOf(row)))));
  const largest = Math.max(1, ...counts.values());
  const corner = (text) => (graded ? [element("th", { className: "corner axis" }, text)] : []);
  const line = (gold) =>
    element(
      "tr",
      {},
      ...(graded ? [element("th", { scope: "row" }, gold)] : []),
      ...matrixLabels.map((label) => matrixCell(gold, label, counts.get(key(gold, label)) ?? 0, largest)),
    );
  const axis = element("th", { className: "axis", colSpan: matrixLabels.length }, "numvte");
  byId("matrix-title").textContent = graded ? "Confusion matrix" : "Labels";
  byId("matrix").style.setProperty("--columns", matrixLabels.length);
  byId("matrix").replaceChildren(
    ...(graded ? [element("tr", {}, element("th"), axis)] : []),
    element("tr", {}, ...corner("gold"), ...matrixLabels.map((label) => element("th", { scope: "col" }, label))),
    ...(graded ? matrixLabels : [""]).map(line),
  );
}

function drawRows(matching) {
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
  state.page = Math.min(Math.max(state.page, 1), pages);
  const first = (state.page - 1) * PAGE_SIZE;
  const page = matching.slice(first, first + PAGE_SIZE);
  // Users' text was escaped when the cards were made.
  byId("rows").innerHTML = page.map((row) => row.html).join("");
  const range = pages > 1 ? `${shown(first + 1)}–${shown(first + page.length)} of ` : "";
  const total = `${shown(matching.length)} ${matching.length === 1 ? "row" : "rows"}`;
  const filtered = matching.length < rows.length ? `, filtered from ${shown(rows.length)}` : "";
  byId("status").textContent = range + total + filtered;
  for (const pager of document.querySelectorAll(".pager")) {
    pager.hidden = pages === 1;
    pager.firstElementChild.disabled = state.page === 1;
    pager.lastElementChild.disabled = state.page === pages;
  }
}

function draw() {
  const among = candidates();
  drawMatrix(among);
  drawRows(among.filter((row) => isLabel(labelOf(row), state.label) && isLabel(goldOf(row), state.gold)));
  const filters = ["search", ...MENUS];
  for (const name of filters) {
    if (byId(name).value !== state[name]) byId(name).value = state[name];
    byId(name).classList.toggle("set", state[name] !== "");
  }
  byId("clear").disabled = filters.every((name) => !state[name]);
}

function update(change) {
  state = { ...state, page: 1, ...change };
  if (change.view || change.label || change.gold) drawOverview();
  draw();
  const defaults = { ...blank, view: "loose" };
  const address = new URLSearchParams(Object.entries(state).filter(([name, value]) => value !== defaults[name]));
  try {
    history.replaceState(null, "", `#${address}`);
  } catch {
    // A sandboxed frame has no address to keep.
  }
  const main = document.querySelector("main");
  if (main.getBoundingClientRect().top < 0) main.scrollIntoView();
}

function readAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  // Older addresses give the certainty as an outcome.
  if (!asked.has("certainty")) asked.set("certainty", asked.get("outcome"));
  const choice = (name, values) => (values.includes(asked.get(name)) ? asked.get(name) : "");
  state = {
    search: asked.get("search") ?? "",
    label: choice("label", [...data.labels, OTHER]),
    gold: choice("gold", [...data.labels, OTHER]),
    relation: choice("relation", data.relations),
    rule: choice("rule", [...new Set(rows.flatMap((row) => row.rules))].flatMap((rule) => [rule, familyOf(rule)])),
    outcome: choice("outcome", Object.keys(OUTCOMES)),
    certainty: choice("certainty", Object.keys(CERTAINTIES)),
    "gold-relation": choice("gold-relation", goldRelations),
    kind: choice("kind", kinds),
    page: parseInt(asked.get("page"), 10) || 1,
    view: (!byId("views").hidden && choice("view", ["strict"])) || "loose",
  };
  drawOverview();
  draw();
}

/** The button that was pressed may now be disabled, or a page of rows away. */
function focusFirstRow() {
  const first = byId("rows").firstElementChild;
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
}

/** A table that is wider than its panel says so, fades where it is cut, and takes the arrow keys. */
function watchWidth(box) {
  const mark = () => {
    const overflows = box.scrollWidth > box.clientWidth;
    box.tabIndex = overflows ? 0 : -1;
    box.nextElementSibling.hidden = !overflows;
    box.classList.toggle("cut", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(mark));
  for (const node of [box, box.firstElementChild]) observer.observe(node);
  box.onscroll = mark;
  mark();
}

for (const entry of byId("legend").querySelectorAll("[data-for]")) {
  entry.hidden = !rows.some((row) => row.html.includes(entry.dataset.for));
}
byId("legend").hidden = data.labels.length === 0;
byId("views").hidden = !rows.some((row) => row.labels.length > 1);
byId("matrix-panel").hidden = data.labels.length === 0;
byId("search").oninput = (event) => update({ search: event.target.value });
byId("clear").onclick = () => {
  update(blank);
  byId("filters").focus({ preventScroll: true });
};
for (const name of MENUS) byId(name).onchange = (event) => update({ [name]: event.target.value });
for (const button of byId("views").children) button.onclick = () => update({ view: button.value });
for (const button of document.querySelectorAll(".pager button")) {
  button.onclick = () => {
    update({ page: state.page + Number(button.value) });
    if (button.disabled || button.parentElement !== document.querySelector(".pager")) focusFirstRow();
  };
}
byId("rows").onclick = (event) => {
  if (!event.target.matches(".nv-rules code")) return;
  update({ rule: event.target.textContent });
  focusFirstRow();
};
window.onhashchange = readAddress;
readAddress();
document.querySelectorAll(".scrolls").forEach(watchWidth);
