// What the page says of a record. A fault reads as it does from validate.

import { grouped, squareCount } from "./model.js";

/** @import { Figure, Square } from "./model.js" */
/** @import { Fault, Verdict } from "./judge.js" */
/** @typedef {"chess" | "xy" | "rc"} Notation */

/** @param {number} x @returns {string} */
function fileName(x) {
  return (x < 26 ? "" : fileName(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));
}

/** @param {Notation} notation @param {number} x */
export function columnName(notation, x) {
  return { chess: fileName(Math.max(x, 0)), xy: `${x}`, rc: `c${x + 1}` }[notation];
}

/** @param {Notation} notation @param {number} y @param {number} height */
export function rowName(notation, y, height) {
  return { chess: `${height - y}`, xy: `${y}`, rc: `r${y + 1}` }[notation];
}

/**
 * A square that chess cannot name is given as `x,y`.
 * @param {Notation} notation @param {Square} square @param {number} height
 */
export function squareName(notation, [x, y], height) {
  const [column, row] = [columnName(notation, x), rowName(notation, y, height)];
  if (notation === "rc") return row + column;
  return notation === "chess" && x >= 0 && y <= height ? column + row : `${x},${y}`;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `8x8 knight` @param {Figure} figure */
export function titleOf({ board: { width, height, holes }, piece }) {
  if (!piece) return counted(width, "queen");
  return `${width}x${height} ${piece.name}${holes.length > 0 ? `, ${counted(holes.length, "hole")}` : ""}`;
}

/**
 * The fault, or else how far the figure gets.
 * @param {Figure} figure @param {Verdict} verdict @param {Notation} notation
 */
export function detailOf(figure, verdict, notation) {
  const { board, piece, squares } = figure;
  const name = (/** @type {number} */ index) => squareName(notation, squares[index], board.height);
  const part = verdict.name === "partial" ? `${grouped(squares.length)} of ` : "";
  if (verdict.fault) return describeFault(figure, verdict.fault, name);
  if (!piece) return part ? `${part}${grouped(board.width)} placed` : "no queen attacks another";
  return `${part}${counted(squareCount(board), "square")}, from ${name(0)} to ${name(squares.length - 1)}`;
}

/** @param {Figure} figure @param {Fault} fault @param {(index: number) => string} name */
function describeFault({ piece, squares }, { kind, index, other }, name) {
  const [right, down] = [squares[index][0] - squares[other][0], squares[index][1] - squares[other][1]];
  const subject = piece ? `step ${index + 1} at ${name(index)}` : `the queen at ${name(index)}`;
  switch (kind) {
    case "attack":
      return `the queens at ${name(other)} and ${name(index)} share ${sharedLine(right, down)}`;
    case "off-board":
      return `${subject} is off the board`;
    case "hole":
      return `${subject} lands in a hole`;
    case "revisit":
      return `${subject} revisits the square of step ${other + 1}`;
    case "misnumbered":
      return `${subject} is misnumbered in its source`;
    case "not-a-move":
      return `${subject} is ${bearing(right, down)} step ${other + 1}: not a ${piece?.name} move`;
  }
}

/** @param {number} right @param {number} down */
function sharedLine(right, down) {
  if (down === 0) return right === 0 ? "a square" : "a row";
  return right === 0 ? "a column" : "a diagonal";
}

/** @param {number} right @param {number} down */
function bearing(right, down) {
  const across = `${Math.abs(right)} ${right < 0 ? "left" : "right"}`;
  if (down === 0) return `${across} of`;
  if (right === 0) return `${Math.abs(down)} ${down < 0 ? "above" : "below"}`;
  return `${across} and ${Math.abs(down)} ${down < 0 ? "up" : "down"} from`;
}
