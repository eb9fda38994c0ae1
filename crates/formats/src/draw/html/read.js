// Finds the records in pasted text: lines of the line format, or `X,Y,Pattern` rows.

import { fieldsOf, parseRecord } from "./parse.js";
import { Rows, headerOf, isRow } from "./rows.js";

/** @import { Figure } from "./model.js" */
/** @import { Told } from "./rows.js" */
/**
 * @typedef {object} Entry A record that is kept as text until it is wanted, since there may be thousands.
 * @property {string} source
 * @property {() => Figure} read Throws `Unreadable`.
 */

/** A spreadsheet's errors, such as `#REF!`, begin as a comment does. */
const SHEET_ERROR = /^#(N\/A|[^\s,;|]*[!?])[\t,;|]/;

/** The records that render put into the page: each line holds a source, a tab and a record. @param {string} text */
export function readEmbedded(text) {
  return text.split("\n").filter(Boolean).map((row) => {
    const [source, line] = row.split("\t");
    return { source, read: () => parseRecord(fieldsOf(line)) };
  });
}

/**
 * The first record settles how all are read.
 * @param {string} text @param {Told} told @returns {Entry[]}
 */
export function readPasted(text, told) {
  const lines = text.split("\n").map((line, index) => ({ line, source: `pasted:${index + 1}` }));
  const records = lines.filter(({ line }) => fieldsOf(line).length > 0);
  const first = records.find(({ line }) => isLine(line) || isRow(line));
  if (!first || isLine(first.line)) {
    return records.map(({ line, source }) => ({ source, read: () => parseRecord(fieldsOf(line)) }));
  }
  const header = lines.slice(0, lines.indexOf(first)).map(({ line }) => headerOf(line)).find(Boolean);
  const rows = new Rows(first.line, header, told);
  const candidates = lines.filter(({ line }) => fieldsOf(line).length > 0 || SHEET_ERROR.test(line));
  return candidates.filter(({ line }) => rows.holds(line)).map(({ line, source }) => ({
    source,
    read: () => rows.parse(line),
  }));
}

/** @param {string} line */
function isLine(line) {
  return /^(path|queens)$/i.test(fieldsOf(line)[0]);
}
