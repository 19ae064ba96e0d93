// Sorts and filters the table of runs. The address holds both, so that Back and a sent link show the same rows.

/** Whether a host list such as `nid[001-004,009]` in `text` has the host `name`. */
function listsHost(text, name) {
  return Array.from(text.matchAll(/([\w.-]+)\[([\d,-]+)\]([\w.-]*)/g)).some(([, prefix, ranges, suffix]) => {
    const number = name.slice(prefix.length, name.length - suffix.length);
    const holds = range => {
      const [first, last = first] = range.split("-");
      return Number(first) <= number && number <= Number(last) && number === String(Number(number)).padStart(first.length, "0");
    };
    return name.startsWith(prefix) && name.endsWith(suffix) && ranges.split(",").some(holds);
  });
}

/** Blank cells come last either way, and numbers are compared only within one unit. */
function compareCells(a, b, sign) {
  const blanksLast = (a.textContent === "") - (b.textContent === "");
  const byUnit = (a.dataset.unit ?? "").localeCompare(b.dataset.unit ?? "");
  const byNumber = a.dataset.order - b.dataset.order;
  return blanksLast || byUnit || sign * (byNumber || a.textContent.localeCompare(b.textContent, "en", { numeric: true }));
}

function enableRuns(table) {
  const rows = Array.from(table.tBodies[0].rows);
  const headings = Array.from(table.tHead.rows[0].cells);
  const textOf = row => [...Array.from(row.cells, cell => cell.textContent), row.dataset.search].join(" ").toLowerCase();
  const texts = new Map(rows.map(row => [row, textOf(row)]));
  const filter = element("input", { type: "search", placeholder: "Name, status, reason or node", ariaLabel: "Filter the runs" });
  const count = element("output", { id: "matches" });
  const state = () => new URLSearchParams(location.hash.slice(1));

  function showFiltered() {
    const words = filter.value.toLowerCase().split(/\s+/);
    for (const [row, text] of texts) {
      row.hidden = !words.every(word => text.includes(word) || listsHost(text, word));
    }
    count.textContent = `${rows.filter(row => !row.hidden).length} of ${rows.length} ${rows.length === 1 ? "run" : "runs"}`;
  }
  function showSorted() {
    const column = headings.findIndex(heading => heading.textContent === state().get("sort"));
    const sign = state().get("order") === "descending" ? -1 : 1;
    headings.forEach((heading, index) => {
      heading.ariaSort = index !== column ? null : sign > 0 ? "ascending" : "descending";
    });
    const sorted = column < 0 ? rows : [...rows].sort((a, b) => compareCells(a.cells[column], b.cells[column], sign));
    table.tBodies[0].append(...sorted);
  }
  function remember(changes) {
    const kept = Object.entries({ ...Object.fromEntries(state()), ...changes }).filter(([, value]) => value);
    history.replaceState(null, "", `#${new URLSearchParams(kept)}`);
  }
  function restore() {
    filter.value = state().get("filter") ?? "";
    showFiltered();
    showSorted();
  }

  for (const heading of headings) {
    const onclick = () => {
      remember({ sort: heading.textContent, order: heading.ariaSort === "ascending" ? "descending" : "ascending" });
      showSorted();
    };
    heading.replaceChildren(element("button", { textContent: heading.textContent, onclick }));
  }
  filter.autocomplete = "off";
  filter.oninput = () => {
    remember({ filter: filter.value });
    showFiltered();
  };
  table.parentElement.before(element("div", { className: "controls" }, filter, count));
  addEventListener("pageshow", restore);
  addEventListener("hashchange", () => {
    restore();
    filter.scrollIntoView({ block: "nearest" });
  });
  restore();
}

document.querySelectorAll("#runs").forEach(enableRuns);
