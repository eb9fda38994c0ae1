// Joins the list, the player, the picture and the form for pasting.

import { addressedIndex, setAddress, showPosition } from "../common/address.js";
import { byId, html, onClick, setText } from "../common/dom.js";
import { ask } from "../common/module.js";
import { grouped } from "../common/numbers.js";
import { embeddedBatch, summariesOf, tallyOf } from "./entries.js";
import { squareName } from "./figure.js";
import { Form } from "./form.js";
import { listenForKeys } from "./keys.js";
import { RecordList } from "./list.js";
import { Player } from "./player.js";
import { drawScene } from "./scene.js";

/** @import { Batch, Entry } from "./entries.js" */
/** @import { Figure, Notation } from "./figure.js" */
/** @import { Frame } from "./frame.js" */

/** In pixels. A window too low for it scrolls. */
const LEAST_PICTURE_HEIGHT = 220;
const NOTHING = {
  title: "No records",
  badge: "",
  verdict: "",
  detail: "Paste an answer, or drop files here, to have them checked.",
  about: "",
};

const stage = byId("stage", HTMLElement);
const picture = byId("picture", SVGSVGElement);
const numbersSwitch = byId("numbers", HTMLInputElement);
const notationMenu = byId("notation", HTMLSelectElement);
const embedded = embeddedBatch(byId("records", HTMLElement).textContent);
const player = new Player(draw);
const list = new RecordList(pick);
const form = new Form(listWith);

/** What the form adds to the list. @type {Batch} */
let checked = { entries: [], files: [] };
/** The selected entry, if it has a picture. @type {Entry & {figure: Figure} | undefined} */
let onStage;
/** @type {Frame | undefined} */
let frameOnStage;

/** The menu's, or else that of the entry's text. A reason in other terms gets no second name. */
function notationOnStage() {
  const chosen = /** @type {Notation | ""} */ (notationMenu.value);
  const { squares, reason } = onStage?.ruling ?? {};
  return chosen || squares || (reason ? undefined : "chess");
}

/** The index of the square that is at fault. */
function faultOnStage() {
  const step = onStage?.ruling?.step;
  if (!step) return onStage?.figure.fault ?? undefined;
  const index = onStage?.figure.numbers?.indexOf(step) ?? step - 1;
  return onStage?.figure.squares[index] && index;
}

/** What the entry's own text calls a step. @param {number} index */
function numberOf(index) {
  return (onStage?.figure.numbers?.[index] ?? index + 1) - 1 + (onStage?.ruling?.first ?? 1);
}

/** Puts the selected entry on the stage. */
function showSelected() {
  const entry = list.entries[list.selected];
  const { title, badge, verdict, detail, about } = list.summaries[list.selected] ?? NOTHING;
  const figure = entry?.line ? ask({ ask: "figure", line: entry.line }) : {};
  onStage = figure.squares && { ...entry, figure };
  const texts = { title, verdict: badge, detail, source: about, note: entry?.note ?? "" };
  for (const [id, text] of Object.entries(texts)) setText(id, text);
  setText("hint", figure.error ?? "");
  showExcerpt(entry?.excerpt);
  const count = grouped(list.entries.length);
  showPosition(list.selected, list.entries.length);
  setText("position", `${grouped(list.selected + 1)} of ${count}`);
  stage.style.setProperty("--digits", String(count.length));
  byId("verdict", HTMLElement).className = `verdict ${badge}`;
  byId("to-fault", HTMLElement).hidden = faultOnStage() === undefined;
  Object.assign(stage.dataset, { badge, verdict, kind: onStage?.figure.kind ?? "none" });
  // Room for the longest status, so that the slider keeps its length while it is dragged.
  byId("status", HTMLElement).style.minWidth =
    `${13 + 2.5 * String(onStage?.figure.squares.length).length}ch`;
  player.load(onStage?.figure.squares.length ?? 0);
}

/** The line at fault, as it was written. @param {Entry["excerpt"]} excerpt */
function showExcerpt(excerpt) {
  const [line, before, marked, after] = excerpt ?? [];
  const parts = [`line ${line}: ${before}`, html("mark", {}, marked || " "), after ?? ""];
  byId("excerpt", HTMLElement).replaceChildren(...(excerpt ? parts : []));
}

function draw() {
  if (!onStage) return picture.replaceChildren();
  const { figure } = onStage;
  const scene = {
    figure,
    fault: faultOnStage(),
    shown: player.shown,
    // Steps with gaps make no route.
    numbers: numbersSwitch.checked || figure.numbers !== undefined,
    numberOf,
    notation: notationOnStage(),
  };
  const width = byId("board", HTMLElement).clientWidth;
  frameOnStage = drawScene(picture, scene, [width, pictureHeight()]);
  setText(
    "hint",
    frameOnStage.isWindow
      ? "Part of the board is shown. Step on, or pick a square, to move about."
      : "",
  );

  const square = figure.squares[player.shown - 1];
  const noun = { path: "Step", queens: "Queen", stars: "Star" }[figure.kind];
  const [number, last] = [player.shown, player.count].map((step) => grouped(numberOf(step - 1)));
  const name = square && scene.notation && squareName(scene.notation, square, figure.board.height);
  const status = square ? `${noun} ${number} of ${last}${name ? `: ${name}` : ""}` : "Empty";
  // A screen reader could not keep up with the clock.
  byId("status", HTMLElement).setAttribute("aria-live", player.isPlaying ? "off" : "polite");
  setText("status", status);
}

/** The height that the window has left for the picture, in pixels. */
function pictureHeight() {
  // On a narrow window the page scrolls, and the settings may lie below its edge.
  const isNarrow = stage.clientWidth === document.documentElement.clientWidth;
  const around = [...stage.querySelectorAll(`header, .controls${isNarrow ? "" : ", .settings"}`)];
  const gap = parseFloat(getComputedStyle(stage).rowGap);
  const taken = around.reduce((sum, part) => sum + part.clientHeight + gap, 0);
  // The rest is the padding, and a line for a hint.
  return Math.max(window.innerHeight - taken - 60, LEAST_PICTURE_HEIGHT);
}

/** Shows a record, and names it in the address. @param {number} index */
function pick(index) {
  list.select(index);
  setAddress(list.selected, list.entries.length);
  showSelected();
  // On a phone the list and the form stand below the board.
  window.scrollTo(0, 0);
}

function followAddress() {
  const index = addressedIndex(list.entries.length);
  if (index === list.selected) return;
  list.select(index);
  showSelected();
}

/**
 * Lists what the form has checked after the page's own entries, in place of what it had before.
 * @param {Batch} batch @param {"edit" | "submit" | "load"} cause
 */
function listWith(batch, cause) {
  if (batch.entries.length === 0 && checked.entries.length === 0) return;
  checked = batch;
  relist();
  // The first that could be read.
  const index =
    embedded.entries.length +
    Math.max(
      batch.entries.findIndex((it) => it.line),
      0,
    );
  if (cause === "submit") return pick(index);
  list.select(cause === "edit" ? index : addressedIndex(list.entries.length));
  showSelected();
}

function relist() {
  const entries = [...embedded.entries, ...checked.entries];
  list.fill(entries, summariesOf(entries, notationMenu.value));
  setText("tally", tallyOf(list.summaries, [...embedded.files, ...checked.files]));
}

function goToFault() {
  const fault = faultOnStage();
  if (fault !== undefined) player.goTo(fault + 1);
}

/** @param {MouseEvent} event */
function goToSquare({ clientX, clientY }) {
  const { left, top } = picture.getBoundingClientRect();
  const index = onStage?.figure.squares.findIndex((square) => {
    const [x, y] = frameOnStage?.centre(square) ?? [NaN, NaN];
    return 2 * Math.hypot(clientX - left - x, clientY - top - y) < (frameOnStage?.scale ?? 0);
  });
  if (index !== undefined && index >= 0) player.goTo(index + 1);
}

function renameSquares() {
  const shown = player.shown;
  relist();
  showSelected();
  player.goTo(shown);
  form.notation = notationMenu.value;
  form.check("load");
}

listenForKeys({
  ArrowLeft: () => player.goTo(player.shown - 1),
  ArrowRight: () => player.goTo(player.shown + 1),
  Home: () => player.goTo(1),
  End: () => player.goTo(player.count),
  ArrowUp: () => pick(list.selected - 1),
  ArrowDown: () => pick(list.selected + 1),
  " ": () => player.toggle(),
  n: () => byId(numbersSwitch.checked ? "lines" : "numbers", HTMLElement).click(),
  f: goToFault,
});
window.addEventListener("resize", draw);
window.addEventListener("hashchange", followAddress);
picture.addEventListener("click", goToSquare);
notationMenu.addEventListener("change", renameSquares);
byId("view", HTMLElement).addEventListener("change", draw);
onClick("previous", () => pick(list.selected - 1));
onClick("next", () => pick(list.selected + 1));
onClick("to-fault", goToFault);

byId("lack", HTMLElement).remove();
setText("heading", document.title);
numbersSwitch.checked = document.body.dataset.view === "numbers";
byId("paste", HTMLDetailsElement).open = embedded.entries.length === 0 || !form.isEmpty;
relist();
list.select(addressedIndex(list.entries.length));
showSelected();
form.check("load");
