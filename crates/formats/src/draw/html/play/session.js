// One puzzle in play: its state, which the module changes and the browser keeps, with undo.

import { Background, ask } from "../common/module.js";
import { recall, remember } from "../common/storage.js";

/** @import { Layout } from "./grid.js" */
/**
 * @typedef {object} State Only the module knows all that it holds. A cell is named by its id.
 * @property {Record<string, number>} entries
 * @property {string | null} selected
 * @property {number | null} pen
 * @property {boolean} isDownwards
 * @property {[string, string, number][]} hinted
 */
/**
 * @typedef {object} Remark
 * @property {string} status
 * @property {string} text
 * @property {string[]} squares To mark.
 * @property {string[]} evidence That the reason of a hint speaks of.
 * @property {Record<string, string>} named What the text calls each square that it speaks of.
 * @property {number} [number] What a hint says to write.
 * @property {boolean} [isPiece] Whether it says to place a piece.
 */
/**
 * @typedef {object} View
 * @property {Remark} remark
 * @property {[done: number, goal: number]} progress
 * @property {[string, number][]} numbers
 * @property {[from: string, to: string, step: number][]} links
 * @property {string[]} pieces
 * @property {string[]} crosses
 * @property {string[]} ruledOut
 * @property {string | null} head
 * @property {string[]} options
 * @property {Record<string, string>} labels
 */
/** @typedef {{do: string} & Record<string, unknown>} Action */

const SECONDS_TO_THINK = 30;
/** Of the states to go back to, as many are stored as fit in about so many letters. */
const STORED_HISTORY = 20_000;

const adviser = new Background();

/** @param {string} puzzle */
export function wasSolved(puzzle) {
  return recall("localStorage", puzzle)?.wasSolved === true;
}

export class Session {
  #puzzle;
  /** @type {State[]} */
  #history;
  /** Whether the gesture that is under way has had its place in the history. */
  #isInGesture = false;
  /** Whether the browser has refused to keep it. */
  isUnsaved = false;
  /** What Hint or Check has said, until the next action. @type {Remark | undefined} */
  advice;

  /** @param {string} puzzle Its line. */
  constructor(puzzle) {
    const kept = recall("localStorage", puzzle);
    this.#puzzle = puzzle;
    this.#history = Array.isArray(kept?.history) ? kept.history : [];
    this.wasSolved = kept?.wasSolved === true;
    /** @type {Layout} */
    this.layout = ask({ ask: "layout", puzzle });
    const { state, view } = ask({ ask: "play", puzzle, state: kept?.state });
    /** @type {State} */
    this.state = state;
    /** @type {View} */
    this.view = view;
  }

  get remark() {
    return this.advice ?? this.view.remark;
  }

  get isSolved() {
    return this.view.remark.status === "solved";
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  get canRestart() {
    return Object.keys(this.state.entries).length > 0;
  }

  /** @param {Action} action @param {boolean} [goesOn] Undo takes it back with the one before. */
  act(action, goesOn = false) {
    if (this.isSolved) return;
    const before = this.state;
    this.#isInGesture &&= goesOn;
    this.#play(before, action);
    if (this.#isInGesture || isAlike(before, this.state)) return this.#save();
    this.#isInGesture = true;
    this.#history.push(before);
    this.#save();
  }

  endGesture() {
    this.#isInGesture = false;
  }

  /** @param {State | undefined} state */
  goTo(state) {
    this.#play(state);
    this.#save();
  }

  undo() {
    if (this.canUndo) this.goTo(this.#history.pop());
  }

  /** It can be undone, like a move. */
  restart() {
    if (!this.canRestart) return;
    this.#history.push(this.state);
    this.goTo(undefined);
  }

  /** Any action in the meantime stops it. @param {"hint" | "review"} question */
  async seekAdvice(question) {
    const { state } = this;
    const asked = adviser.ask({ ask: question, puzzle: this.#puzzle, state }, SECONDS_TO_THINK);
    const thinking = plainRemark("thinking", "Thinking…");
    this.advice = thinking;
    const answer = await asked;
    if (this.advice !== thinking) return;
    if (answer?.state && !isAlike(state, answer.state)) this.#history.push(state);
    if (answer?.state) this.goTo(answer.state);
    this.advice = answer && (answer.remark ?? plainRemark("stuck", answer.error));
  }

  /** @param {State | undefined} state @param {Action} [action] */
  #play(state, action) {
    adviser.stop();
    const answer = ask({ ask: "play", puzzle: this.#puzzle, state, action });
    this.advice = answer.error && plainRemark("refused", answer.error);
    this.state = answer.state ?? this.state;
    this.view = answer.view ?? this.view;
    this.wasSolved ||= this.isSolved;
  }

  #save() {
    const { state, wasSolved } = this;
    const most = this.isSolved ? 1 : Math.ceil(STORED_HISTORY / JSON.stringify(state).length);
    const history = this.#history.slice(-most);
    this.isUnsaved = !remember("localStorage", this.#puzzle, { state, history, wasSolved });
  }
}

/** @param {State} one @param {State} other */
function isAlike(one, other) {
  return JSON.stringify(one.entries) === JSON.stringify(other.entries);
}

/** @param {string} status @param {string} text @returns {Remark} */
function plainRemark(status, text) {
  return { status, text, squares: [], evidence: [], named: {} };
}
