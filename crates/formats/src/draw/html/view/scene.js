// Draws a record on its board, as far as it has been played: in colour while it is legal, red at
// its fault, and grey after it.

import { drawBoard } from "./board.js";
import { fragmentOf, svg } from "../common/dom.js";
import { Frame } from "./frame.js";
import { isSame } from "./figure.js";
import { disc, moves, stretch, tile } from "./shapes.js";

/** @import { Figure, Notation, Square } from "./figure.js" */
/**
 * @typedef {object} Scene
 * @property {Figure} figure
 * @property {number | undefined} fault The index of the square to mark.
 * @property {number} shown How many of the squares are.
 * @property {boolean} numbers
 * @property {(index: number) => number} numberOf What a step is called.
 * @property {Notation | undefined} notation
 */

/** The stretches of a route that each have a colour of their own. */
const SHADES = 64;

/** @param {SVGSVGElement} picture @param {Scene} scene @param {Square} room In pixels. */
export function drawScene(picture, scene, room) {
  const { figure, shown, notation } = scene;
  const numbers = scene.numbers && figure.kind === "path";
  const leastScale = numbers ? Math.max(11 * String(figure.squares.length).length - 8, 22) : 0;
  const frame = new Frame(figure, room, leastScale, figure.squares[shown - 1] ?? [0, 0]);
  const drawPieces = numbers ? drawNumbers : figure.kind === "path" ? drawRoute : drawPlaced;
  picture.setAttribute("width", String(frame.size[0]));
  picture.setAttribute("height", String(frame.size[1]));
  picture.replaceChildren(
    fragmentOf(drawBoard(frame, notation)),
    fragmentOf(drawPieces(frame, scene)),
  );
  return frame;
}

/** @param {Frame} frame @param {Scene} scene */
function* drawRoute(frame, { figure: { squares, isClosed }, fault, shown }) {
  const points = squares.slice(0, shown).map((square) => frame.centre(square));
  const legal = Math.min(fault ?? shown, shown);
  const width = frame.atLeast(0.055, Math.min(frame.scale / 4, 1));
  const isWhole = shown === squares.length;
  yield* stretch(frame, points.slice(legal), 0.6 * width, { class: "after" });
  if (isWhole && isClosed) {
    const dotted = {
      class: "closing",
      "stroke-width": 1.3 * width,
      "stroke-dasharray": `0 ${2.4 * width}`,
    };
    yield svg("path", { d: moves([points[shown - 1], points[0]], frame.scale), ...dotted });
  }
  const length = Math.ceil(squares.length / SHADES);
  for (let first = 0; first < legal; first += length) {
    const part = points.slice(first, Math.min(first + length + 1, legal));
    yield* stretch(frame, part, width, { class: "route", style: shade(first, squares.length) });
  }
  const faultyStep = legal < shown ? points.slice(Math.max(legal - 1, 0), legal + 1) : [];
  yield* stretch(frame, faultyStep, 1.5 * width, { class: "wrong" });
  const radius = frame.atLeast(0.21, 5);
  if (isWhole && shown > 1) yield tile(points[shown - 1], 0.92 * radius, { class: "end" });
  yield disc(points[0], radius, { class: "start" });
  if (legal < shown) yield disc(points[legal], frame.atLeast(0.43, 11), { class: "fault" });
  if (!isWhole) yield disc(points[shown - 1], 1.25 * radius, { class: "current" });
}

/**
 * A square that is used twice shows both steps, one above the other.
 * @param {Frame} frame @param {Scene} scene
 */
function* drawNumbers(frame, { figure: { squares }, fault = Infinity, shown, numberOf }) {
  const size = frame.scale * Math.min(0.4, 1.12 / String(squares.length).length);
  /** @type {Map<string, number[]>} */
  const visits = new Map();
  for (let index = 0; index < shown; index++) {
    if (!frame.shows(squares[index])) continue;
    const place = String(frame.centre(squares[index]));
    const earlier = visits.get(place) ?? [];
    if (earlier.length < 2) visits.set(place, [...earlier, index]);
  }
  for (const indices of visits.values()) {
    const [x, y] = frame.centre(squares[indices[0]]);
    const has = (/** @type {number} */ index) =>
      index < shown && isSame(squares[index], squares[indices[0]]);
    const role = has(fault) ? "wrong" : has(0) ? "start" : has(squares.length - 1) ? "end" : "";
    if (role) yield (role === "start" ? disc : tile)([x, y], 0.45 * frame.scale, { class: role });
    for (const [row, index] of indices.entries()) {
      const height = indices.length > 1 ? 0.85 * size : size;
      const place = { x, y: y + height * (row - indices.length / 2 + 0.86), "font-size": height };
      const tone = role ? "on-marker" : index > fault ? "after" : "";
      yield svg(
        "text",
        { class: `number ${tone}`, style: shade(index, squares.length), ...place },
        String(numberOf(index)),
      );
    }
  }
  if (shown < squares.length)
    yield tile(frame.centre(squares[shown - 1]), 0.47 * frame.scale, { class: "cursor" });
}

/** @param {Frame} frame @param {Scene} scene */
function* drawPlaced(
  frame,
  { figure: { kind, board, squares, attacks }, fault = Infinity, shown },
) {
  const points = squares.slice(0, shown).map((piece) => frame.centre(piece));
  const pairs = attacks.filter((pair) => Math.max(...pair) < shown);
  const attacked = new Set(pairs.flat());
  for (const [from, to] of pairs) {
    yield svg("path", {
      class: "attack",
      d: `M${points[from]}L${points[to]}`,
      "stroke-width": frame.atLeast(0.05, 1),
    });
  }
  if (fault < shown) yield disc(points[fault], frame.atLeast(0.47, 11), { class: "fault" });
  for (const [index, point] of points.entries()) {
    const tone = attacked.has(index) || squares[index][0] >= board.width ? "attacked" : "";
    const transform = `translate(${point}) scale(${frame.atLeast(1, 7)})`;
    const href = kind === "stars" ? "#star" : "#crown";
    yield svg("use", { class: `queen ${tone}`, href, transform });
  }
}

/**
 * The style from which the style sheet mixes a step's colour.
 * @param {number} index @param {number} count
 */
function shade(index, count) {
  return `--share:${(index / Math.max(count - 1, 1)).toFixed(3)}`;
}
