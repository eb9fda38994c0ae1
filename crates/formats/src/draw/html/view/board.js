// Draws the empty board: its squares, holes and coordinates. Colours come from the style sheet.

import { svg } from "../common/dom.js";
import { columnName, rowName } from "./figure.js";

/** @import { Frame } from "./frame.js" */
/** @import { Honeycomb, Notation, Square } from "./figure.js" */

/** In pixels. Smaller hexagons are not drawn one by one. */
const LEAST_HEXAGON = 6;

/** Without a notation it has no coordinates. @param {Frame} frame @param {Notation} [notation] */
export function drawBoard(frame, notation) {
  const { honeycomb } = frame.figure.board;
  return honeycomb ? drawHoneycomb(frame, honeycomb, notation) : drawSquares(frame, notation);
}

/** @param {Frame} frame @param {Honeycomb} honeycomb @param {Notation} [notation] */
function* drawHoneycomb(frame, { corners, rows }, notation) {
  const { holes, height } = frame.figure.board;
  const hexagon = (/** @type {Square} */ cell) => {
    const [x, y] = frame.centre(cell);
    const points = corners.map(([right, down]) => [
      x + right * frame.scale,
      y + down * frame.scale,
    ]);
    return `M${points.map((point) => point.map((pixel) => pixel.toFixed(1))).join("L")}z`;
  };
  if (frame.scale < LEAST_HEXAGON) {
    const rim = [...rows.map((row) => row[0]), ...rows.map((row) => row[1]).reverse()];
    yield svg("path", {
      class: "light",
      d: `M${rim.map((cell) => frame.centre(cell)).join("L")}z`,
    });
    return;
  }
  const cells = rows.flatMap(([[first, y], [last]]) =>
    Array.from(
      { length: last - first + 1 },
      (_, index) => /** @type {Square} */ ([first + index, y]),
    ),
  );
  const shown = (/** @type {Square[]} */ all) => all.filter((cell) => frame.shows(cell));
  yield svg("path", { class: "light hexagons", d: shown(cells).map(hexagon).join("") });
  yield svg("path", { class: "holes", d: shown(holes).map(hexagon).join("") });
  if (!notation) return;
  const isNamed = naming(frame, notation);
  for (const cell of shown(rows.map((row) => row[0])).filter(([, y]) => isNamed(y))) {
    const [x, y] = frame.centre(cell);
    const place = { x: x - frame.scale / 2 - 5, y: y + 4 };
    yield svg("text", { class: "rank", ...place }, rowName(notation, cell[1], height));
  }
  const lowest = new Map(cells.map((cell) => [cell[0], cell]));
  for (const cell of shown([...lowest.values()]).filter(([x]) => isNamed(x))) {
    const [x, y] = frame.centre(cell);
    const place = { x: x + 0.3 * frame.scale + 5, y: y + 0.45 * frame.scale + 14 };
    yield svg("text", { class: "file", ...place }, columnName(notation, cell[0]));
  }
}

/** @param {Frame} frame @param {Notation} [notation] */
function* drawSquares(frame, notation) {
  const { board } = frame.figure;
  const [columns, rows] = [board.width, board.height].map((size, axis) => {
    const first = Math.max(frame.view[axis][0], 0);
    return Array.from(
      { length: Math.min(frame.view[axis][1], size - 1) - first + 1 },
      (_, index) => first + index,
    );
  });
  if (columns.length === 0 || rows.length === 0) return;
  const left = columns[0];
  const right = columns[columns.length - 1];
  const top = rows[0];
  const bottom = rows[rows.length - 1];
  const whole = outline(frame, left, top, right, bottom);
  yield svg("path", { class: "light", d: whole });
  if (frame.scale >= 3) {
    // Every other column and every other row. Where two cross they cancel, and a1 comes out dark.
    const files = columns.filter((x) => x % 2 === 0).map((x) => outline(frame, x, top, x, bottom));
    const ranks = rows
      .filter((y) => (board.height - y) % 2 === 0)
      .map((y) => outline(frame, left, y, right, y));
    // Small squares are paler, or they would drown the route.
    yield svg("path", {
      class: "dark",
      opacity: frame.scale < 16 ? 0.4 : 1,
      d: files.join("") + ranks.join(""),
    });
  }
  const holes = board.holes
    .filter((hole) => frame.shows(hole))
    .map(([x, y]) => outline(frame, x, y, x, y));
  if (holes.length > 0) yield svg("path", { class: "holes", d: holes.join("") });
  yield svg("path", { class: "edge", d: whole });
  if (!notation) return;

  const isNamed = naming(frame, notation);
  for (const x of columns.filter(isNamed)) {
    const place = { x: frame.pixel(0, x), y: frame.pixel(1, bottom + 0.5) + 16 };
    yield svg("text", { class: "file", ...place }, columnName(notation, x));
  }
  for (const y of rows.filter((row) =>
    isNamed(notation === "chess" ? board.height - 1 - row : row),
  )) {
    const place = { x: frame.pixel(0, left - 0.5) - 5, y: frame.pixel(1, y) + 4 };
    yield svg("text", { class: "rank", ...place }, rowName(notation, y, board.height));
  }
}

/**
 * The path around a block of squares.
 * @param {Frame} frame
 * @param {number} left
 * @param {number} top
 * @param {number} right
 * @param {number} bottom
 */
function outline(frame, left, top, right, bottom) {
  const [x, y] = [frame.pixel(0, left - 0.5), frame.pixel(1, top - 0.5)];
  return `M${x} ${y}H${frame.pixel(0, right + 0.5)}V${frame.pixel(1, bottom + 0.5)}H${x}z`;
}

/**
 * Whether a column or a row gets its name: all do, or those with round numbers where there is no
 * room.
 * @param {Frame} frame @param {Notation} notation
 */
function naming(frame, notation) {
  const least = 22 / frame.scale;
  const power = 10 ** Math.max(Math.floor(Math.log10(least)), 0);
  const every = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  return (/** @type {number} */ index) => (index + (notation === "xy" ? 0 : 1)) % every === 0;
}
