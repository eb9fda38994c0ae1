// The keyboard: a cursor on the board, and a number that is being typed there.

/** @import { Grid, Point } from "./grid.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_DIGITS = 5;

export class Cursor {
  /** @type {string | undefined} */
  at;
  typed = "";

  /** @param {Grid} grid @param {Session} game */
  constructor(grid, game) {
    this.grid = grid;
    this.game = game;
  }

  hide() {
    this.at = undefined;
    this.typed = "";
  }

  /** Says whether the key is one for the board. @param {string} key */
  press(key) {
    const { game, typed } = this;
    const way = ARROWS[key];
    const at = this.at ?? game.state.selected ?? game.view.head ?? game.layout.rows[0][0].id;
    this.typed = "";
    let next = at;
    if (way) {
      next = this.#move(at, way);
    } else if (/^\d$/.test(key) && game.layout.way === "numbers") {
      this.typed = (typed + key).slice(-MOST_DIGITS);
    } else if (key === "Enter" || key === " ") {
      this.#play(at, typed, key);
    } else if (key === "Backspace" && typed) {
      this.typed = typed.slice(0, -1);
    } else if (key === "Backspace" || key === "Delete") {
      game.act({ do: "erase", at: game.layout.way === "line" ? undefined : at });
    } else if (key === "x") {
      game.act({ do: "cross", at });
    } else if (key !== "Escape") {
      return false;
    }
    this.at = this.#isOnLine ? (game.view.head ?? next) : next;
    return true;
  }

  /** Whether the arrows draw the line at once, since it has no other moves. */
  get #isOnLine() {
    return this.game.layout.way === "line" && this.game.layout.isOrthogonal;
  }

  /** Gives the cell that an arrow leads to. @param {string} at @param {Point} way */
  #move(at, way) {
    const { head } = this.game.view;
    if (!this.#isOnLine || !head) return this.grid.beside(at, way);
    const to = this.grid.beside(head, way);
    if (to !== head) this.game.act({ do: "drag", from: head, at: to });
    return to;
  }

  /** @param {string} at @param {string} typed @param {string} key */
  #play(at, typed, key) {
    const { game } = this;
    if (typed) game.act({ do: "pen", number: Number(typed) });
    if (typed && game.remark.status === "refused") return;
    const writes = typed || (game.layout.way === "pieces" && key === "Enter");
    game.act({ do: writes ? "write" : "tap", at });
  }
}
