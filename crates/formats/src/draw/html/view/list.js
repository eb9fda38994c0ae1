// The list of records, each with its verdict. One is selected.

import { byId, fragmentOf, html } from "../common/dom.js";
import { clamp } from "../common/numbers.js";

/** @import { Entry, Summary } from "./entries.js" */

export class RecordList {
  #box = byId("list", HTMLElement);
  /** @type {Entry[]} */
  entries = [];
  /** @type {Summary[]} */
  summaries = [];
  selected = 0;

  /** @param {(index: number) => void} onPick Hears of a click on a row. */
  constructor(onPick) {
    this.#box.addEventListener("click", ({ target }) => {
      const row = target instanceof Element && target.closest("li");
      if (row) onPick([...this.#box.children].indexOf(row));
    });
  }

  /** @param {Entry[]} entries @param {Summary[]} summaries */
  fill(entries, summaries) {
    this.entries = entries;
    this.summaries = summaries;
    const rows = summaries.map((summary, index) => rowOf(summary, entries[index], index));
    this.#box.replaceChildren(fragmentOf(rows));
    this.select(this.selected);
  }

  /** @param {number} index */
  select(index) {
    this.#box.children[this.selected]?.setAttribute("aria-selected", "false");
    this.selected = clamp(index, 0, Math.max(this.entries.length - 1, 0));
    const row = this.#box.children[this.selected];
    if (!(row instanceof HTMLElement)) return this.#box.removeAttribute("aria-activedescendant");
    row.setAttribute("aria-selected", "true");
    this.#box.setAttribute("aria-activedescendant", row.id);
    // Only the list scrolls: on a phone, scrollIntoView would take the board out of sight.
    const lowest = row.offsetTop + row.offsetHeight - this.#box.clientHeight;
    this.#box.scrollTop = clamp(this.#box.scrollTop, lowest, row.offsetTop);
  }
}

/** @param {Summary} summary @param {Entry} entry @param {number} index */
function rowOf({ title, badge, detail, about }, { note }, index) {
  return html(
    "li",
    { id: `record-${index + 1}`, role: "option", "aria-selected": "false", title: about },
    html("span", { class: "index" }, String(index + 1)),
    html("span", { class: "name" }, title),
    html("span", { class: `verdict ${badge}` }, badge),
    html("span", { class: "detail" }, note || detail),
  );
}
