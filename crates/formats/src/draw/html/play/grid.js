// The cells of a board, wherever the module puts them: for a finger, the arrow keys and a screen
// reader.

import { svg } from "../common/dom.js";

/** @typedef {readonly [x: number, y: number]} Point In squares. */
/** @typedef {{id: string, centre: Point, place: string, given: string}} Cell */
/**
 * @typedef {object} Layout
 * @property {"numbers" | "line" | "pieces"} way How the puzzle is played.
 * @property {boolean} isTraced Whether a drag plays the cells that it passes.
 * @property {boolean} isOrthogonal Whether the moves are just those of the arrow keys.
 * @property {string} outline The path around a cell whose centre is 0,0.
 * @property {string} [shape] The id of a piece's shape.
 * @property {Cell[][]} rows
 */

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export class Grid {
  /** @type {Map<string, {cell: Cell, row: number, element: Element}>} */
  #places = new Map();

  /** @param {Layout} layout @param {SVGSVGElement} picture */
  constructor(layout, picture) {
    this.layout = layout;
    for (const [row, cells] of layout.rows.entries()) {
      const elements = cells.map((cell) => {
        const element = this.#outline(cell, 1, { id: `cell-${cell.id}`, role: "gridcell" });
        this.#places.set(cell.id, { cell, row, element });
        return element;
      });
      picture.append(svg("g", { role: "row" }, ...elements));
    }
  }

  /** @param {string} id */
  centre(id) {
    return this.#place(id).cell.centre;
  }

  /** @param {string} id @param {number} scale @param {string} classes */
  outline(id, scale, classes) {
    return this.#outline(this.#place(id).cell, scale, { class: classes });
  }

  /** @param {Point} point */
  nearest(point) {
    const gap = (/** @type {Cell[]} */ row) => Math.abs(row[0].centre[1] - point[1]);
    const least = Math.min(...this.layout.rows.map(gap));
    return nearestOf(this.layout.rows.filter((row) => gap(row) < least + 1).flat(), point);
  }

  /** The cell that an arrow key leads to. @param {string} id @param {Point} way */
  beside(id, [right, down]) {
    const { cell, row } = this.#place(id);
    const [x, y] = cell.centre;
    const cells = this.layout.rows[row + down] ?? [cell];
    // Between two hexagons, down leans to the right and up to the left.
    return nearestOf(cells, [x + right + down / 10, y + down]).id;
  }

  /** Tells a screen reader what each cell holds. @param {(id: string) => unknown[]} wordsOf */
  label(wordsOf) {
    for (const [id, { cell, element }] of this.#places) {
      const words = [cell.given, ...wordsOf(id)].filter(Boolean).join(", ");
      const label = `${cell.place}: ${words || "empty"}`;
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
    }
  }

  /** @param {string} id */
  #place(id) {
    const place = this.#places.get(id);
    if (!place) throw new Error(`the board has no cell ${id}`);
    return place;
  }

  /** @param {Cell} cell @param {number} scale @param {Record<string, string>} attributes */
  #outline({ centre }, scale, attributes) {
    const transform = `translate(${centre}) scale(${scale})`;
    return svg("path", { d: this.layout.outline, transform, ...attributes });
  }
}

/** @param {Cell[]} cells @param {Point} point */
function nearestOf(cells, point) {
  return cells.reduce((best, cell) =>
    distance(cell.centre, point) < distance(best.centre, point) ? cell : best,
  );
}
