// Steps through a record: the buttons, the slider and the clock.

import { byId, onClick } from "../common/dom.js";
import { clamp } from "../common/numbers.js";

/**
 * In milliseconds, at the normal speed. A long record goes faster, and a very long one several
 * steps at a time.
 */
const PACE = { slowest: 280, fastest: 40, whole: 20_000 };

export class Player {
  #slider = byId("slider", HTMLInputElement);
  #button = byId("play", HTMLButtonElement);
  #speed = byId("speed", HTMLSelectElement);
  #clock = 0;
  #onChange;
  /** How many squares the record has. */
  count = 0;
  /** How many of them are on the board. */
  shown = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    this.#speed.addEventListener("change", () => this.isPlaying && this.#startClock());
    onClick("play", () => this.toggle());
    onClick("first", () => this.goTo(1));
    onClick("back", () => this.goTo(this.shown - 1));
    onClick("forward", () => this.goTo(this.shown + 1));
    onClick("last", () => this.goTo(this.count));
  }

  get isPlaying() {
    return this.#clock !== 0;
  }

  /** Shows the whole of a new record. @param {number} count */
  load(count) {
    this.count = count;
    this.#slider.max = String(Math.max(count, 1));
    this.goTo(count);
  }

  /** @param {number} step From 1. */
  goTo(step) {
    this.#setClock(0);
    this.#show(step);
  }

  /** Pauses, or plays on: from the start if the end is reached. */
  toggle() {
    if (this.isPlaying || this.count < 2) return this.goTo(this.shown);
    this.#startClock();
    this.#show(this.shown < this.count ? this.shown : 1);
  }

  #startClock() {
    const normal = Math.min(PACE.whole / this.count, PACE.slowest);
    const perStep = normal / Number(this.#speed.value);
    const stride = Math.ceil(PACE.fastest / perStep);
    const tick = () =>
      this.shown + stride < this.count ? this.#show(this.shown + stride) : this.goTo(this.count);
    this.#setClock(window.setInterval(tick, stride * perStep));
  }

  /** @param {number} clock */
  #setClock(clock) {
    window.clearInterval(this.#clock);
    this.#clock = clock;
    this.#button.setAttribute("aria-label", this.isPlaying ? "Pause" : "Play");
  }

  /** @param {number} step */
  #show(step) {
    this.shown = clamp(step, 1, this.count);
    this.#slider.valueAsNumber = this.shown;
    this.#onChange();
  }
}
