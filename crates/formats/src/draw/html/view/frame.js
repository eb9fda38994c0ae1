// Which squares are in view, and where on the screen. A board too large for its numbers is seen
// through a window that follows the current step.

import { clamp } from "../common/numbers.js";
import { pointOf } from "./figure.js";

/** @import { Figure, Square } from "./figure.js" */

/** Room for the coordinates, and around the board, in pixels. */
const GUTTER = 26;
const MARGIN = 12;
/** Squares beyond the board's edge that are shown. What lies further off is drawn there. */
const OVERHANG = 3;
const LARGEST_SQUARE = 76;

export class Frame {
  /**
   * @param {Figure} figure
   * @param {Square} room The width and height to be had, in pixels.
   * @param {number} leastScale
   * @param {Square} focus A square that must be in view.
   */
  constructor(figure, room, leastScale, focus) {
    this.figure = figure;
    /** The first and last column, and row, that there is anything to show in. */
    this.extents = [0, 1].map((axis) => extentOf(figure, axis));
    const inner = room.map((pixels) => Math.max(pixels - GUTTER - MARGIN, LARGEST_SQUARE));
    const fitting = Math.min(
      ...this.extents.map(([first, last], axis) => inner[axis] / (last - first + 1)),
    );
    /** Pixels to a square. */
    this.scale = Math.max(
      Math.min(fitting > 12 ? Math.floor(fitting) : fitting, LARGEST_SQUARE),
      leastScale,
    );
    /** The first and last column, and row, in view. */
    this.view = this.extents.map(([first, last], axis) => {
      if (last - first + 1 <= inner[axis] / this.scale + 1e-6) return [first, last];
      const count = Math.floor(inner[axis] / this.scale);
      const middle = pointOf(figure, focus)[axis];
      const from = clamp(middle - Math.floor(count / 2), first, last - count + 1);
      return [from, from + count - 1];
    });
    this.isWindow = String(this.view) !== String(this.extents);
    /** The width and height, in pixels. */
    this.size = this.view.map(([first, last]) => (last - first + 1) * this.scale + GUTTER + MARGIN);
  }

  /**
   * The pixel of a column (axis 0) or a row (axis 1); a whole number is its middle.
   * @param {number} axis @param {number} at
   */
  pixel(axis, at) {
    return (
      Math.round(
        ((axis === 0 ? GUTTER : MARGIN) + (at - this.view[axis][0] + 0.5) * this.scale) * 10,
      ) / 10
    );
  }

  /**
   * Where a square is drawn.
   * @param {Square} square @returns {Square}
   */
  centre(square) {
    const [x, y] = pointOf(this.figure, square);
    const [[left, right], [top, bottom]] = this.extents;
    return [this.pixel(0, clamp(x, left, right)), this.pixel(1, clamp(y, top, bottom))];
  }

  /** @param {Square} square */
  shows(square) {
    const point = pointOf(this.figure, square);
    return this.view.every(([first, last], axis) => {
      const at = clamp(point[axis], this.extents[axis][0], this.extents[axis][1]);
      return at >= first && at <= last;
    });
  }

  /**
   * A length in pixels: so many squares, but no less than `pixels`.
   * @param {number} squares @param {number} pixels
   */
  atLeast(squares, pixels) {
    return Math.max(squares * this.scale, pixels);
  }
}

/**
 * The board, and as much beside it as faulty squares need.
 * @param {Figure} figure @param {number} axis
 */
function extentOf(figure, axis) {
  const { width, height, honeycomb } = figure.board;
  /** @type {Square[]} */
  const corners = honeycomb?.rows.flat() ?? [
    [0, 0],
    [width - 1, height - 1],
  ];
  const [near, far] = spanOf(figure, corners, axis);
  const [first, last] = spanOf(figure, figure.squares, axis);
  return [clamp(first, near - OVERHANG, near), clamp(last, far, far + OVERHANG)];
}

/** @param {Figure} figure @param {Square[]} squares @param {number} axis */
function spanOf(figure, squares, axis) {
  const places = squares.map((square) => pointOf(figure, square)[axis]);
  return [
    places.reduce((least, place) => Math.min(least, place), Infinity),
    places.reduce((most, place) => Math.max(most, place), -Infinity),
  ];
}
