// The Rust code, as WebAssembly. `crates/web` lists what it can be asked. Quick questions are
// answered at once, and those that may take long in a worker, so that the page never freezes.

import { byId } from "./dom.js";

/** @typedef {{ask: string} & Record<string, unknown>} Question */
/** @typedef {(question: Question, file?: Uint8Array) => any} Asker A failure gives `{error}`. */

/**
 * It also runs in the worker, and so uses nothing else of the page.
 * @param {ArrayBuffer} code @returns {Promise<Asker>}
 */
async function connect(code) {
  const { instance } = await WebAssembly.instantiate(code);
  const { memory, reserve, respond, length } = /** @type {any} */ (instance.exports);
  return (question, file = new Uint8Array()) => {
    const head = new TextEncoder().encode(`${JSON.stringify(question)}\n`);
    try {
      const start = reserve(head.length + file.length) >>> 0;
      new Uint8Array(memory.buffer).set(head, start);
      new Uint8Array(memory.buffer).set(file, start + head.length);
      const answer = respond() >>> 0;
      return JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, answer, length())));
    } catch (error) {
      return { error: `Rudrata failed on this (${error}).` };
    }
  };
}

/** The script of the worker. Its first message is the module. */
function serve() {
  self.onmessage = ({ data: code }) => {
    const asker = connect(code);
    self.onmessage = async ({ data }) => self.postMessage((await asker)(data.question, data.file));
  };
}

function unpackedModule() {
  const packed = atob(byId("module", HTMLElement).textContent);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

const moduleCode = await unpackedModule();
export const ask = await connect(moduleCode);

/** Answers one question at a time, off the page's thread. */
export class Background {
  static #script = URL.createObjectURL(new Blob([`${connect}\n(${serve})()`]));
  /** @type {Worker | undefined} */
  #worker;
  /** Settles the question that is open. @type {((answer: any) => void) | undefined} */
  #settle;

  /**
   * Gives undefined if it is stopped, as it is by the next question.
   * @param {Question} question @param {number} seconds @param {Uint8Array} [file]
   * @returns {Promise<any>}
   */
  ask(question, seconds, file) {
    this.stop();
    this.#worker ??= this.#start();
    this.#worker.postMessage({ question, file });
    const late = { error: `This was given up after ${seconds} seconds.` };
    const clock = window.setTimeout(() => this.stop(late), 1000 * seconds);
    return new Promise((resolve) => {
      this.#settle = (answer) => {
        window.clearTimeout(clock);
        this.#settle = undefined;
        resolve(answer);
      };
    });
  }

  /** @param {{error: string}} [answer] For the question that is open. */
  stop(answer) {
    if (!this.#settle) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#settle(answer);
  }

  #start() {
    const worker = new Worker(Background.#script);
    const isCurrent = () => worker === this.#worker;
    worker.onmessage = ({ data }) => isCurrent() && this.#settle?.(data);
    worker.onerror = () => isCurrent() && this.stop({ error: "The browser refuses a worker." });
    worker.postMessage(moduleCode);
    return worker;
  }
}
