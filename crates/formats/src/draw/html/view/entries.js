// The entries of the list, and what the page says of each.

import { ask } from "../common/module.js";
import { counted, grouped } from "../common/numbers.js";

/** @import { Notation } from "./figure.js" */
/**
 * @typedef {object} Ruling What validate made of a record or of a file.
 * @property {string} file Empty for what is pasted.
 * @property {number} [line]
 * @property {"accepted" | "rejected" | "unreadable" | "undecided"} result
 * @property {string} [reason]
 * @property {number} [step] That is at fault, from 1.
 * @property {Notation} [squares] How the reason names them.
 * @property {number} [first] What the text calls its first step, if not 1.
 */
/**
 * @typedef {object} Entry
 * @property {string} [line] Its record, if it has one.
 * @property {string} [source] Where render found it.
 * @property {string} [note]
 * @property {Ruling} [ruling]
 * @property {string} [reading]
 * @property {[line: number, before: string, marked: string, after: string]} [excerpt]
 */
/** @typedef {{entries: Entry[], files: boolean[]}} Batch With whether each file is accepted. */
/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string} badge Its result, or without a ruling its verdict.
 * @property {string} verdict
 * @property {string} detail
 * @property {string} about Where it is from, and what it was read as.
 */

/** What render put into the page: rows of four fields. @param {string} text @returns {Batch} */
export function embeddedBatch(text) {
  /** @type {Batch} */
  const batch = { entries: [], files: [] };
  for (const row of text.split("\n").filter(Boolean)) {
    const [source, note, json, line] = row.split("\t");
    const ruling = json ? JSON.parse(json) : undefined;
    if (source) batch.entries.push({ source, note, ruling, line });
    if (!line) batch.files.push(ruling.result === "accepted");
  }
  return batch;
}

/** @param {Entry[]} entries @param {string} notation @returns {Summary[]} */
export function summariesOf(entries, notation) {
  const names = shortNames(entries.map(({ ruling }) => ruling?.file ?? "").filter(Boolean));
  return entries.map(({ line, source, ruling, reading }) => {
    const record = line
      ? ask({ ask: "describe", line, notation: notation || ruling?.squares })
      : {};
    const { title, verdict = "unreadable", detail = record.error ?? "" } = record;
    if (!ruling) return { title, badge: verdict, verdict, detail, about: source ?? "" };
    const name = names.get(ruling.file);
    const about = [
      [ruling.file || "pasted", ruling.line].filter(Boolean).join(":"),
      name && title,
      line && verdict,
      reading && `read as ${reading}`,
    ];
    return {
      title: name ?? title ?? `Cannot read ${ruling.line ? `line ${ruling.line}` : "this"}`,
      badge: ruling.result,
      verdict,
      detail: ruling.reason ?? detail,
      about: about.filter(Boolean).join(" · "),
    };
  });
}

/** Each path without the parts at either end that all share. @param {string[]} all */
function shortNames(all) {
  const paths = [...new Set(all)];
  let parts = paths.map((path) => path.split("/"));
  const isShared = (/** @type {number} */ end) =>
    parts.every((path) => path.length > 1 && path.at(end) === parts[0].at(end));
  while (parts.length > 0 && isShared(0)) parts = parts.map((path) => path.slice(1));
  while (parts.length > 0 && isShared(-1)) parts = parts.map((path) => path.slice(0, -1));
  return new Map(paths.map((path, index) => [path, parts[index].join("/")]));
}

/** @param {Summary[]} summaries @param {boolean[]} files Whether each is accepted. */
export function tallyOf(summaries, files) {
  const accepted = files.filter(Boolean).length;
  if (files.length > 1) return `${grouped(accepted)} of ${counted(files.length, "file")} accepted`;
  /** @type {Map<string, number>} */
  const tally = new Map();
  for (const { badge } of summaries) tally.set(badge, (tally.get(badge) ?? 0) + 1);
  const counts = [...tally].map(([word, count]) => `${grouped(count)}\u00a0${word}`).join(", ");
  return counted(summaries.length, "record") + (counts && `: ${counts}`);
}
