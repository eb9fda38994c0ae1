// Reads `X,Y,Pattern` rows as validate does: a first square and a digit for each move, as a spreadsheet saves them.

import { Unreadable, makeBoard } from "./model.js";
import { parseBoard, parsePath, parsePiece } from "./parse.js";

/** @typedef {{piece: string, board: string}} Told What rows do not say. Either may be empty. */

/** As many digits in a row are a pattern, header or no header. */
const PATTERN = /\d{12}/;
const ROUNDED = /^\d([.,]\d+)?e\+\d+$/i;

/** The rows of one text. They share a board and a piece. */
export class Rows {
  #columns;
  #told;
  #first;

  /** @param {string} first The first row. @param {number[] | undefined} header @param {Told} told */
  constructor(first, header, told) {
    const used = cellsOf(first).flatMap((cell, column) => (cell ? [column] : []));
    // Without a header, a fourth column is taken to number the rows.
    this.#columns = header ?? (used.length >= 3 ? used.slice(-3) : [0, 1, 2]);
    this.#told = told;
    this.#first = this.#pick(first);
  }

  /** Whether a line is meant as a row, and is no header or caption. @param {string} line */
  holds(line) {
    return PATTERN.test(line) || (this.#pick(line).x >= 0 && cellsOf(line).length > 1);
  }

  /** @param {string} line */
  parse(line) {
    const { x, y, pattern } = this.#pick(line);
    if (x < 0 || y < 0 || pattern === undefined) {
      throw new Unreadable("the row is not X,Y,Pattern: two whole numbers, then the moves");
    }
    if (ROUNDED.test(pattern)) {
      const cause = "a spreadsheet took it for a number and lost its digits";
      throw new Unreadable(`the Pattern is ${pattern}: ${cause}; import the Pattern column as text`);
    }
    const piece = parsePiece(this.#told.piece || "hop");
    return parsePath(this.#board(piece.name), piece, `${x},${y}`, pattern.replace(/\.0$/, "") || "-");
  }

  /** X and Y are -1 unless they are whole numbers. @param {string} line */
  #pick(line) {
    const cells = cellsOf(line);
    const [x, y, pattern] = this.#columns.map((column) => cells.at(column));
    const whole = (cell = "") => (/^\d+([.,]0*)?$/.test(cell) ? parseInt(cell, 10) : -1);
    return { x: whole(x), y: whole(y), pattern };
  }

  /** As told, or the square board that the first row covers, or the piece's usual one. @param {string} piece */
  #board(piece) {
    const { board } = this.#told;
    if (board) return parseBoard(/^\d+$/.test(board) ? `${board}x${board}` : board);
    const { x, y, pattern = "" } = this.#first;
    const own = Math.sqrt(pattern.replace(/\([^()]*\)/g, "0").length + 1);
    const usual = piece === "hop" ? 10 : 8;
    const side = Number.isInteger(own) && own >= Math.max(5, x, y) ? own : usual;
    return makeBoard(side, side, []);
  }
}

/** The columns of X, Y and Pattern, if this line is a header. @param {string} line */
export function headerOf(line) {
  const names = cellsOf(line).map((cell) => cell.toLowerCase().replace(/^[# ]+/, ""));
  const columns = ["x", "y", "pattern"].map((name) => names.indexOf(name));
  return columns.includes(-1) ? undefined : columns;
}

/** @param {string} line */
export function isRow(line) {
  const cells = cellsOf(line).filter(Boolean);
  return cells.length >= 2 && cells.slice(0, 2).every((cell) => /^\d/.test(cell));
}

/** The cells of a row, without their quotes or the `=` that keeps one text in a spreadsheet. @param {string} line */
function cellsOf(line) {
  const delimiter = [..."\t;|,"].find((candidate) => line.includes(candidate));
  if (!delimiter) return line.trim().split(/\s+/);
  const cell = new RegExp(`(?<=^|[${delimiter}])(?:"[^"]*"|\\([^()]*\\)|[^${delimiter}])*`, "g");
  return (line.match(cell) ?? []).map((text) => text.trim().replace(/^[ "'=]+/, "").replace(/["']$/, "").trimEnd());
}
