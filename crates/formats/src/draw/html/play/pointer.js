// Turns a finger or a mouse on the board into cells that are tapped or dragged over.

import { clamp } from "../common/numbers.js";
import { distance } from "./grid.js";

/** @import { Cell, Grid, Point } from "./grid.js" */
/**
 * @typedef {object} Gestures
 * @property {(id: string) => void} tap
 * @property {(id: string) => void} erase The other button of a mouse.
 * @property {(id: string) => void} beginDrag
 * @property {(from: string, to: string, by?: string) => void} drag It has entered the next cell,
 *   perhaps plainly by way of a third.
 * @property {() => void} endDrag
 */

/** How near its centre a drag must come to enter a cell. Diagonal moves need room to slip by. */
const REACH = { orthogonal: 0.48, other: 0.42 };
/** A drag that comes this near has passed through the cell, and not just by its corner. */
const PASSING = 0.6;
/** A quick drag is reported in long strides, which are retraced in steps of this many squares. */
const STRIDE = 0.1;

class Stroke {
  /** The neighbour that it has come nearest to. @type {[Cell, number] | undefined} */
  #passed;
  hasMoved = false;

  /** @param {Grid} grid @param {Gestures} gestures @param {Point} point */
  constructor(grid, gestures, point) {
    this.grid = grid;
    this.gestures = gestures;
    this.point = point;
    this.cell = grid.nearest(point);
    const centres = grid.layout.rows.flatMap((row) => [row[0].centre, row[row.length - 1].centre]);
    this.bounds = [0, 1].map((axis) => {
      const places = centres.map((centre) => centre[axis]);
      return [Math.min(...places), Math.max(...places)];
    });
  }

  /** @param {Point} to */
  goTo(to) {
    const from = this.point;
    const steps = this.grid.layout.isTraced ? Math.ceil(distance(from, to) / STRIDE) : 0;
    for (let step = 1; step <= steps; step++) {
      // A finger that overshoots the edge stays in the cells along it.
      const [x, y] = this.bounds.map(([least, most], axis) =>
        clamp(from[axis] + ((to[axis] - from[axis]) * step) / steps, least, most),
      );
      this.#pass([x, y]);
    }
    this.point = to;
  }

  /** @param {Point} point */
  #pass(point) {
    const cell = this.grid.nearest(point);
    const gap = distance(cell.centre, point);
    const reach = this.grid.layout.isOrthogonal ? REACH.orthogonal : REACH.other;
    const isNeighbour = distance(cell.centre, this.cell.centre) < 1.1;
    if (cell === this.cell) this.#passed = undefined;
    else if (gap < reach) this.#enter(cell);
    else if (isNeighbour && gap < (this.#passed?.[1] ?? PASSING)) this.#passed = [cell, gap];
  }

  /** @param {Cell} cell */
  #enter(cell) {
    if (!this.hasMoved) this.gestures.beginDrag(this.cell.id);
    this.hasMoved = true;
    this.gestures.drag(this.cell.id, cell.id, this.#passed?.[0].id);
    this.cell = cell;
    this.#passed = undefined;
  }

  lift() {
    const cell = this.grid.nearest(this.point);
    const isOnCell = distance(cell.centre, this.point) < 0.75;
    // A piece that leaps is dragged over the cells between.
    if (!this.grid.layout.isTraced && isOnCell && distance(this.cell.centre, this.point) > 1) {
      this.#enter(cell);
    }
    if (this.hasMoved) this.gestures.endDrag();
    else if (isOnCell) this.gestures.tap(this.cell.id);
  }
}

/** @param {SVGSVGElement} picture @param {Grid} grid @param {Gestures} gestures */
export function listenForGestures(picture, grid, gestures) {
  /** @type {Stroke | undefined} */
  let stroke;

  /** @param {PointerEvent} event @returns {Point} */
  const pointOf = ({ clientX, clientY }) => {
    const box = picture.getBoundingClientRect();
    const { x, y, width, height } = picture.viewBox.baseVal;
    return [
      x + ((clientX - box.left) / box.width) * width,
      y + ((clientY - box.top) / box.height) * height,
    ];
  };
  const abandon = () => {
    if (stroke?.hasMoved) gestures.endDrag();
    stroke = undefined;
  };

  picture.addEventListener("pointerdown", (event) => {
    // A second finger begins a pinch.
    abandon();
    if (event.button === 2) return gestures.erase(grid.nearest(pointOf(event)).id);
    if (!event.isPrimary || event.button !== 0) return;
    picture.setPointerCapture(event.pointerId);
    stroke = new Stroke(grid, gestures, pointOf(event));
  });
  picture.addEventListener("pointermove", (event) => {
    const between = event.getCoalescedEvents?.() ?? [];
    for (const move of [...between, event]) stroke?.goTo(pointOf(move));
  });
  picture.addEventListener("pointerup", () => {
    stroke?.lift();
    stroke = undefined;
  });
  picture.addEventListener("pointercancel", abandon);
  picture.addEventListener("contextmenu", (event) => event.preventDefault());
}
