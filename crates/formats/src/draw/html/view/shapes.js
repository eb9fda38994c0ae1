// The shapes that a route is made of, in pixels.

import { svg } from "../common/dom.js";

/** @import { Attributes as Look } from "../common/dom.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Square } from "./figure.js" */

/**
 * Moves, with a dot where each lands if there is room.
 * @param {Frame} frame @param {Square[]} points @param {number} width @param {Look} look
 */
export function* stretch({ scale }, points, width, look) {
  if (points.length > 1)
    yield svg("path", { d: moves(points, scale), "stroke-width": width, ...look });
  if (points.length > 0 && scale >= 16) {
    yield svg("path", {
      d: points.map((point) => `M${point}h0`).join(""),
      "stroke-width": 0.16 * scale,
      ...look,
    });
  }
}

/**
 * The path from centre to centre. A move that passes over the centre of another square bows to the
 * side, or it would seem to land there and hide the moves that do.
 * @param {Square[]} points @param {number} scale
 */
export function moves(points, scale) {
  const onward = points.slice(1).map(([x, y], before) => {
    const [right, down] = [x - points[before][0], y - points[before][1]];
    if (greatestCommonDivisor(Math.round(right / scale), Math.round(down / scale)) < 2)
      return `L${x} ${y}`;
    const bow = (0.6 * scale) / Math.hypot(right, down);
    return `Q${x - right / 2 + down * bow} ${y - down / 2 - right * bow} ${x} ${y}`;
  });
  return `M${points[0]}${onward.join("")}`;
}

/** @param {number} a @param {number} b @returns {number} */
function greatestCommonDivisor(a, b) {
  return b === 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
}

/** @param {Square} centre @param {number} r @param {Look} look */
export function disc([cx, cy], r, look) {
  return svg("circle", { cx, cy, r, ...look });
}

/** @param {Square} centre @param {number} half @param {Look} look */
export function tile([x, y], half, look) {
  return svg("rect", {
    x: x - half,
    y: y - half,
    width: 2 * half,
    height: 2 * half,
    rx: half / 5,
    ...look,
  });
}
