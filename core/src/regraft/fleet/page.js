"use strict";
const table = document.getElementById("repositories");
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true });

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const key = (body) => {
    const cell = body.rows[0].cells[heading.cellIndex];
    return cell.dataset.key ?? cell.textContent;
  };
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  table.append(...[...table.tBodies].sort((a, b) => sign * collator.compare(key(a), key(b))));
}

table.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.classList.contains("open")) {
    button.setAttribute("aria-expanded", button.getAttribute("aria-expanded") === "false");
  } else if (button) {
    sortBy(button.parentElement);
  }
});

document.getElementById("filter").addEventListener("input", (event) => {
  const wanted = event.target.value.toLowerCase();
  for (const body of table.tBodies) {
    body.hidden = !body.rows[0].textContent.toLowerCase().includes(wanted);
  }
});
