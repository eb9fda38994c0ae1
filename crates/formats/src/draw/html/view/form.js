// The form that takes pasted text and files, and has the module check them whenever it changes.

import { byId, onClick, setText } from "../common/dom.js";
import { Background } from "../common/module.js";
import { grouped } from "../common/numbers.js";
import { recall, remember } from "../common/storage.js";

/** @import { Batch, Entry } from "./entries.js" */

const MOST_BYTES = 2_000_000;
const TOO_LARGE = "past the limit of 2 MB for this page: give it to validate";
const MOST_ENTRIES = 10_000;
const SECONDS_FOR_A_FILE = 30;
/** Of rest after a key, in milliseconds. */
const TYPING_PAUSE = 300;

export class Form {
  #text = byId("text", HTMLTextAreaElement);
  #piece = byId("piece", HTMLInputElement);
  #board = byId("size", HTMLInputElement);
  #key = `form:${location.pathname}`;
  #checker = new Background();
  /** @type {File[]} */
  #files = [];
  #clock = 0;
  /** Counts the changes, so that the answer to an earlier form is dropped. */
  #version = 0;
  #onBatch;
  /** How the faults of a line name its squares. */
  notation = "";

  /**
   * @param {(batch: Batch, cause: "edit" | "submit" | "load") => void} onBatch Hears what is
   *   checked. It gets an empty batch as soon as that is out of date.
   */
  constructor(onBatch) {
    this.#onBatch = onBatch;
    const fields = [this.#text, this.#piece, this.#board];
    const kept = recall("sessionStorage", this.#key);
    for (const [index, field] of fields.entries()) {
      field.value = kept?.[index] ?? "";
      field.addEventListener("input", () => {
        this.#forget();
        this.#clock = window.setTimeout(() => this.check("edit"), TYPING_PAUSE);
      });
    }
    this.#text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.check("submit");
    });
    const picker = byId("files", HTMLInputElement);
    picker.addEventListener("change", () => this.#takeFiles(picker.files));
    onClick("choose", () => ((picker.value = ""), picker.click()));
    onClick("check", () => this.check("submit"));
    document.addEventListener("paste", (event) => this.#paste(event));
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#takeFiles(event.dataTransfer.files);
    });
  }

  get isEmpty() {
    return this.#text.value.trim() === "" && this.#files.length === 0;
  }

  /** @param {"edit" | "submit" | "load"} cause */
  async check(cause) {
    const version = this.#forget();
    const text = this.#text.value.trim() && this.#text.value;
    const inputs = text ? [new File([text], ""), ...this.#files] : this.#files;
    /** @type {Batch} */
    const batch = { entries: [], files: [] };
    for (const input of inputs) {
      const entries = await this.#entriesOf(input, version);
      if (version !== this.#version) return;
      if (!Array.isArray(entries)) return this.#finish(entries.refusal);
      batch.entries = batch.entries.concat(entries);
      if (input.name) batch.files.push(entries.every((it) => it.ruling?.result === "accepted"));
      if (batch.entries.length > MOST_ENTRIES) break;
    }
    const isCut = batch.entries.splice(MOST_ENTRIES).length > 0;
    this.#onBatch(batch, cause);
    this.#finish(isCut ? `Only the first ${grouped(MOST_ENTRIES)} records were read.` : "");
  }

  /** @param {File} file @param {number} version @returns {Promise<Entry[] | {refusal: string}>} */
  async #entriesOf(file, version) {
    /** @param {string} reason @returns {Entry[]} */
    const unreadable = (reason) => [{ ruling: { file: file.name, result: "unreadable", reason } }];
    if (file.size > MOST_BYTES) return unreadable(`this is ${TOO_LARGE}`);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes || version !== this.#version) return unreadable("the browser cannot open this");
    const told = { piece: this.#piece.value, board: this.#board.value, notation: this.notation };
    const question = { ask: "check", file: file.name, ...told };
    const answer = await this.#checker.ask(question, SECONDS_FOR_A_FILE, new Uint8Array(bytes));
    return answer?.error ? unreadable(answer.error) : answer;
  }

  /** Takes back every verdict, and keeps what the form holds now. */
  #forget() {
    window.clearTimeout(this.#clock);
    this.#checker.stop();
    remember("sessionStorage", this.#key, [this.#text.value, this.#piece.value, this.#board.value]);
    byId("paste", HTMLElement).setAttribute("aria-busy", "true");
    setText("paste-notice", this.isEmpty ? "" : "Checking…");
    this.#onBatch({ entries: [], files: [] }, "load");
    return ++this.#version;
  }

  /** @param {string} notice */
  #finish(notice) {
    setText("paste-notice", notice);
    byId("paste", HTMLElement).setAttribute("aria-busy", "false");
  }

  /** They take the place of those before. @param {FileList | null} files */
  #takeFiles(files) {
    this.#files = [...(files ?? [])];
    this.check("submit");
  }

  /** Text that is pasted outside the form goes there too. @param {ClipboardEvent} event */
  #paste(event) {
    const { target, clipboardData } = event;
    const text = clipboardData?.getData("text") ?? "";
    byId("paste", HTMLDetailsElement).open = true;
    // The box itself would take minutes to show so much.
    if (text.length > MOST_BYTES) {
      event.preventDefault();
      this.#text.value = "";
      this.#forget();
      return this.#finish(`That is ${TOO_LARGE}.`);
    }
    if (target instanceof Element && target.matches("textarea, [type=text]")) return;
    if (!text) return this.#takeFiles(clipboardData?.files ?? null);
    this.#text.value = text;
    this.check("submit");
  }
}
