// What is drawn, as the module gives it, and the names of its squares.

/** @typedef {readonly [x: number, y: number]} Square A column and a row from 0, or a point. */
/**
 * @typedef {object} Honeycomb
 * @property {Square} down How far each row lies from the one above.
 * @property {Square[]} corners Of a cell, seen from its centre.
 * @property {[Square, Square][]} rows The first and the last cell of each.
 */
/**
 * @typedef {object} Figure
 * @property {"path" | "queens" | "stars"} kind
 * @property {{width: number, height: number, holes: Square[], honeycomb?: Honeycomb}} board
 * @property {Square[]} squares The steps in order, or the pieces in reading order.
 * @property {number[]} [numbers] Of the steps, if they have gaps.
 * @property {boolean} [isClosed]
 * @property {number | null} [fault] The index of the first square that breaks a rule.
 * @property {[number, number][]} attacks The indices of pieces that may not stand together.
 */
/** @typedef {"chess" | "xy" | "rc"} Notation */

/** The centre of a square, in squares. @param {Figure} figure @param {Square} square */
export function pointOf({ board }, [x, y]) {
  const [right, down] = board.honeycomb?.down ?? [0, 1];
  return /** @type {Square} */ ([x + right * y, down * y]);
}

/** @param {Square} a @param {Square} b */
export function isSame(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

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
  const column = columnName(notation, x);
  const row = rowName(notation, y, height);
  if (notation === "rc") return row + column;
  return notation === "chess" && x >= 0 && y <= height ? column + row : `${x},${y}`;
}
