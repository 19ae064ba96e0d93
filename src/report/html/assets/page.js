// The pages are whole without this; it adds zoom, hover, sorting and filtering.
"use strict";

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

/** What a lane shows at `position`, from 0 to 1 across the whole run. */
function valueAt(lane, position) {
  const line = lane.querySelector("polyline");
  if (line) {
    const across = Array.from(line.points, point => point.x / 1000);
    const distances = across.map(x => Math.abs(x - position));
    const isInside = position >= across[0] - 0.01 && position <= across[across.length - 1] + 0.01;
    return isInside ? line.dataset.values.split(" ")[distances.indexOf(Math.min(...distances))] : "";
  }
  const covers = span => {
    const offset = position * 100 - parseFloat(span.style.left);
    return offset >= 0 && offset <= parseFloat(span.style.width);
  };
  return Array.from(lane.querySelectorAll(".sheet > span")).find(covers)?.title ?? "";
}

function enableTimeline(timeline) {
  const { start, seconds } = timeline.dataset;
  const clock = position =>
    new Date((Number(start) + position * seconds) * 1000).toISOString().slice(seconds > 86400 ? 5 : 11, 19).replace("T", " ");
  let from = 0;
  let width = 1;
  let dragStart = null;

  function show(newFrom, newWidth) {
    width = Math.min(1, Math.max(newWidth, 0.002));
    from = Math.min(1 - width, Math.max(newFrom, 0));
    timeline.style.setProperty("--zoom", 1 / width);
    timeline.style.setProperty("--from", from);
    timeline.querySelectorAll(".axis span").forEach((tick, index, all) => {
      tick.textContent = clock(from + (width * index) / (all.length - 1));
    });
  }
  const actions = {
    "Zoom in": () => show(from + width / 4, width / 2),
    "Zoom out": () => show(from - width / 2, width * 2),
    Earlier: () => show(from - width / 3, width),
    Later: () => show(from + width / 3, width),
    "Whole run": () => show(0, 1),
  };
  const hint = "Drag across the figure to zoom";
  const readout = element("span", { textContent: hint });
  const buttons = Object.entries(actions).map(([textContent, onclick]) => element("button", { textContent, onclick }));
  timeline.before(element("div", { className: "controls" }, ...buttons, readout));

  const share = event => {
    const box = timeline.querySelector(".track").getBoundingClientRect();
    return Math.min(1, Math.max(0, (event.clientX - box.left) / box.width));
  };
  function point(at) {
    const position = from + at * width;
    timeline.style.setProperty("--cursor", at === null ? "-9px" : `${Math.min(at, dragStart ?? at) * 100}%`);
    timeline.style.setProperty("--drag", `${Math.abs(at - (dragStart ?? at)) * 100}%`);
    readout.textContent = at === null ? hint : clock(position);
    for (const output of timeline.querySelectorAll("output")) {
      output.textContent = at === null ? "" : valueAt(output.closest(".lane"), position);
    }
  }
  timeline.onpointermove = event => point(share(event));
  timeline.onpointerdown = event => {
    dragStart = event.target.closest(".track") ? share(event) : null;
  };
  timeline.onpointerup = event => {
    const end = share(event);
    if (dragStart !== null && Math.abs(end - dragStart) > 0.01) {
      show(from + Math.min(end, dragStart) * width, Math.abs(end - dragStart) * width);
    }
    dragStart = null;
    point(end);
  };
  timeline.onpointerleave = () => {
    dragStart = null;
    point(null);
  };
}

function enableTable(table) {
  const rows = Array.from(table.tBodies[0].rows);
  const headings = Array.from(table.tHead.rows[0].cells);
  headings.forEach((heading, column) => {
    const onclick = () => {
      const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      headings.forEach(other => other.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      rows.sort((first, second) => {
        const [a, b] = [first.cells[column], second.cells[column]];
        const order = a.dataset.order - b.dataset.order;
        const blanksLast = (a.textContent === "") - (b.textContent === "");
        return blanksLast || sign * (Number.isNaN(order) ? a.textContent.localeCompare(b.textContent, "en", { numeric: true }) : order);
      });
      table.tBodies[0].append(...rows);
    };
    heading.replaceChildren(element("button", { textContent: heading.textContent, onclick }));
  });

  const filter = element("input", { type: "search", placeholder: "Filter", ariaLabel: "Filter the runs" });
  filter.oninput = () => {
    const words = filter.value.toLowerCase().split(/\s+/);
    for (const row of rows) {
      row.hidden = !words.every(word => row.textContent.toLowerCase().includes(word));
    }
  };
  table.parentElement.before(element("div", { className: "controls" }, filter));
}

document.querySelectorAll(".timeline").forEach(enableTimeline);
document.querySelectorAll("#runs").forEach(enableTable);
