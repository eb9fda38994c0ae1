// Finds the records in pasted text: lines of the line format, or `X,Y,Pattern` rows.

import { Unreadable, makeBoard } from "./model.js";
import { fieldsOf, parseBoard, parsePath, parsePiece, parseRecord, quoted } from "./parse.js";

/** @import { Board, Figure } from "./model.js" */
/**
 * @typedef {object} Entry A record that is kept as text until it is wanted, since there may be thousands.
 * @property {string} source
 * @property {() => Figure} read Throws `Unreadable`.
 */
/** @typedef {{piece: string, board: string}} Told What rows do not say. Either may be empty. */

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
  const first = records.findIndex(({ line }) => isLine(line) || isHeader(line) || isRow(line));
  if (first < 0 || isLine(records[first].line)) {
    return records.map(({ line, source }) => ({ source, read: () => parseRecord(fieldsOf(line)) }));
  }
  const rows = records.slice(first).filter(({ line }) => !isHeader(line) && cellsOf(line).length > 0);
  const pattern = cellsOf(rows[0]?.line ?? "")[2] ?? "";
  return rows.map(({ line, source }) => ({ source, read: () => parseRow(line, told, pattern) }));
}

/** @param {string} line */
function isLine(line) {
  return /^(path|queens)$/i.test(fieldsOf(line)[0]);
}

/** @param {string} line */
function isHeader(line) {
  return cellsOf(line).join().toLowerCase() === "x,y,pattern";
}

/** @param {string} line */
function isRow(line) {
  return /^\d+,\d+,[^,]+$/.test(cellsOf(line).join());
}

/** The cells of a row as a spreadsheet writes them, up to the last that holds something. @param {string} line */
function cellsOf(line) {
  const cells = (line.match(/(?:"[^"]*"|\([^()]*\)|[^,;\t])*[,;\t]?/g) ?? []).map((cell) =>
    cell.replace(/[,;\t]$/, "").trim().replace(/^=?"(.*)"$/, "$1").trim(),
  );
  while (cells.at(-1) === "") cells.pop();
  return cells;
}

/** @param {string} line @param {Told} told @param {string} firstPattern */
function parseRow(line, told, firstPattern) {
  const cells = cellsOf(line);
  if (cells.length < 2 || cells.length > 3) throw new Unreadable(`${quoted(line.trim())} is not a row of X,Y,Pattern`);
  const [x, y, pattern = "-"] = cells;
  if (/^\d([.,]\d+)?e\+\d+$/i.test(pattern)) {
    throw new Unreadable(`a spreadsheet has turned the pattern into the number ${pattern}: format that column as text`);
  }
  const start = [x, y].map((number) => number.replace(/\.0+$/, "")).join();
  return parsePath(boardOfRows(told.board, firstPattern), parsePiece(told.piece || "hop"), start, pattern);
}

/**
 * 10x10 unless told, or the first pattern covers another square board.
 * @param {string} told @param {string} pattern @returns {Board}
 */
function boardOfRows(told, pattern) {
  if (told) return parseBoard(/^\d+$/.test(told) ? `${told}x${told}` : told);
  const side = Math.sqrt(pattern.replace(/\([^()]*\)/g, "0").length + 1);
  return Number.isInteger(side) && side >= 5 ? makeBoard(side, side, []) : makeBoard(10, 10, []);
}
