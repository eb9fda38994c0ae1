// The list of records, each with its verdict. One is selected.

import { byId, fragmentOf, html } from "./dom.js";
import { clamp } from "./frame.js";
import { judge } from "./judge.js";
import { Unreadable, grouped } from "./model.js";
import { counted, detailOf, titleOf } from "./words.js";

/** @import { Verdict } from "./judge.js" */
/** @import { Figure } from "./model.js" */
/** @import { Entry } from "./read.js" */
/** @import { Notation } from "./words.js" */
/**
 * @typedef {object} Account All that the page says of an entry.
 * @property {string} title
 * @property {string} word The verdict, or `unreadable`.
 * @property {string} detail
 * @property {{figure: Figure, verdict: Verdict}} [record] Unless it is unreadable.
 */

/** @param {Entry} entry @param {Notation} notation @returns {Account} */
export function accountOf(entry, notation) {
  try {
    const figure = entry.read();
    const verdict = judge(figure);
    const detail = detailOf(figure, verdict, notation);
    return { title: titleOf(figure), word: verdict.name, detail, record: { figure, verdict } };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { title: "No record", word: "unreadable", detail: error.message };
  }
}

export class RecordList {
  #box = byId("list", HTMLElement);
  #onSelect;
  /** @type {Entry[]} */
  entries = [];
  selected = 0;

  /** @param {() => void} onSelect */
  constructor(onSelect) {
    this.#onSelect = onSelect;
    this.#box.addEventListener("click", ({ target }) => {
      const row = target instanceof Element && target.closest("li");
      if (row) this.select([...this.#box.children].indexOf(row));
    });
  }

  /** @param {Entry[]} entries @param {Notation} notation */
  fill(entries, notation) {
    /** @type {Map<string, number>} */
    const tally = new Map();
    const rows = entries.map((entry, index) => {
      const account = accountOf(entry, notation);
      tally.set(account.word, (tally.get(account.word) ?? 0) + 1);
      return rowOf(account, entry.source, index);
    });
    this.entries = entries;
    this.#box.replaceChildren(fragmentOf(rows));
    this.#mark(this.selected);
    const counts = [...tally].map(([word, count]) => `${grouped(count)}\u00a0${word}`).join(", ");
    byId("tally", HTMLElement).textContent = counted(entries.length, "record") + (counts && `: ${counts}`);
  }

  /** @param {number} index */
  select(index) {
    this.#mark(index);
    this.#onSelect();
  }

  /** @param {number} index */
  #mark(index) {
    this.#box.children[this.selected]?.setAttribute("aria-selected", "false");
    this.selected = clamp(index, 0, this.entries.length - 1);
    const row = this.#box.children[this.selected];
    if (!(row instanceof HTMLElement)) return this.#box.removeAttribute("aria-activedescendant");
    row.setAttribute("aria-selected", "true");
    this.#box.setAttribute("aria-activedescendant", row.id);
    // Only the list scrolls: on a phone, scrollIntoView would take the board out of sight.
    const lowest = row.offsetTop + row.offsetHeight - this.#box.clientHeight;
    this.#box.scrollTop = clamp(this.#box.scrollTop, lowest, row.offsetTop);
  }
}

/** @param {Account} account @param {string} source @param {number} index */
function rowOf({ title, word, detail }, source, index) {
  return html(
    "li",
    { id: `record-${index + 1}`, role: "option", "aria-selected": "false", title: source },
    html("span", { class: "index" }, String(index + 1)),
    html("span", { class: "name" }, title),
    html("span", { class: `verdict ${word}` }, word),
    html("span", { class: "detail" }, detail),
  );
}
