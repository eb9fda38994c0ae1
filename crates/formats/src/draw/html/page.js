// Joins the list, the player, the picture and the form for pasting.

import { byId } from "./dom.js";
import { RecordList, accountOf } from "./list.js";
import { LIMITS, grouped, isSame, pastLimit } from "./model.js";
import { Player } from "./player.js";
import { readEmbedded, readPasted } from "./read.js";
import { drawScene } from "./scene.js";
import { squareName } from "./words.js";

/** @import { Frame } from "./frame.js" */
/** @import { Account } from "./list.js" */
/** @import { Figure } from "./model.js" */
/** @import { Notation } from "./words.js" */

/** The height of all that stands above and below the picture, in pixels. */
const SURROUNDINGS = 250;

const stage = byId("stage", HTMLElement);
const picture = byId("picture", SVGSVGElement);
const numbersSwitch = byId("numbers", HTMLInputElement);
const notationMenu = byId("notation", HTMLSelectElement);
const pasteBox = byId("text", HTMLTextAreaElement);
const embedded = readEmbedded(byId("records", HTMLElement).textContent);
const player = new Player(draw);
const list = new RecordList(open);

/** The selected record, if there is a picture of it. @type {Account["record"]} */
let onStage;
/** @type {Frame | undefined} */
let frameOnStage;

/** @param {string} id @param {string} text */
function say(id, text) {
  byId(id, HTMLElement).textContent = text;
}

function chosenNotation() {
  return /** @type {Notation} */ (notationMenu.value);
}

/** @param {Figure} figure */
function fitsPicture({ board, squares }) {
  return Math.max(board.width * board.height, squares.length) <= LIMITS.picture;
}

/** Puts the selected record on the stage. */
function open() {
  const entry = list.entries[list.selected];
  const { title, word, detail, record } = entry
    ? accountOf(entry, chosenNotation())
    : { title: "No records", word: "", detail: "Paste some to see them here.", record: undefined };
  onStage = record && fitsPicture(record.figure) ? record : undefined;
  say("title", title);
  say("verdict", word);
  say("detail", detail);
  say("source", entry?.source ?? "");
  say("hint", record && !onStage ? pastLimit("This record", LIMITS.picture, "squares for a picture.").message : "");
  byId("verdict", HTMLElement).className = `verdict ${word}`;
  byId("to-fault", HTMLElement).hidden = !onStage?.verdict.fault;
  Object.assign(stage.dataset, { verdict: word, kind: onStage ? (onStage.figure.piece ? "path" : "queens") : "none" });
  // Room for the longest status, so that the slider keeps its length while it is dragged.
  byId("status", HTMLElement).style.minWidth = `${13 + 2.5 * String(onStage?.figure.squares.length).length}ch`;
  player.load(onStage?.figure.squares.length ?? 0);
}

function draw() {
  if (!onStage) return picture.replaceChildren();
  const { board, piece, squares } = onStage.figure;
  const scene = { ...onStage, shown: player.shown, numbers: numbersSwitch.checked, notation: chosenNotation() };
  const width = byId("board", HTMLElement).clientWidth;
  frameOnStage = drawScene(picture, scene, [width, Math.max(window.innerHeight - SURROUNDINGS, 280)]);
  say("hint", frameOnStage.isWindow ? "Part of the board is shown. Step on, or pick a square, to move about." : "");

  const square = squares[player.shown - 1];
  const count = `${piece ? "Step" : "Queen"} ${grouped(player.shown)} of ${grouped(player.count)}`;
  const status = square ? `${count}: ${squareName(scene.notation, square, board.height)}` : "No queens";
  // A screen reader could not keep up with the clock.
  byId("status", HTMLElement).setAttribute("aria-live", player.isPlaying ? "off" : "polite");
  say("status", status);
}

/** Puts the pasted records after the page's own, in place of those pasted before. */
function check() {
  const [piece, board] = ["row-piece", "row-board"].map((id) => byId(id, HTMLInputElement).value.trim());
  const pasted = readPasted(pasteBox.value, { piece, board });
  const tooMany = pasted.length > LIMITS.records ? `Only the first ${grouped(LIMITS.records)} records were read.` : "";
  say("paste-notice", pasted.length === 0 ? "The text holds no record." : tooMany);
  list.fill([...embedded, ...pasted.slice(0, LIMITS.records)], chosenNotation());
  list.select(embedded.length);
  if (pasted.length > 0) stage.scrollIntoView({ block: "nearest" });
}

function goToFault() {
  if (onStage?.verdict.fault) player.goTo(onStage.verdict.fault.index + 1);
}

/** @param {MouseEvent} event */
function goToSquare({ clientX, clientY }) {
  const { left, top } = picture.getBoundingClientRect();
  const picked = frameOnStage?.squareAt(clientX - left, clientY - top);
  const index = onStage && picked ? onStage.figure.squares.findIndex((square) => isSame(square, picked)) : -1;
  if (index >= 0) player.goTo(index + 1);
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowLeft: () => player.goTo(player.shown - 1),
  ArrowRight: () => player.goTo(player.shown + 1),
  Home: () => player.goTo(1),
  End: () => player.goTo(player.count),
  ArrowUp: () => list.select(list.selected - 1),
  ArrowDown: () => list.select(list.selected + 1),
  " ": () => player.toggle(),
  n: () => byId(numbersSwitch.checked ? "lines" : "numbers", HTMLElement).click(),
  f: goToFault,
};

/** A control that has a use for a key keeps it. @param {KeyboardEvent} event */
function pressKey(event) {
  const keepers = `textarea, select, [type=text]${event.key.startsWith("Arrow") ? ", input" : ""}`;
  const pressable = event.key === " " ? ", button, summary" : "";
  const isTaken = event.target instanceof Element && event.target.matches(keepers + pressable);
  const action = KEYS[event.key];
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/** Text that is pasted outside the form goes there too. @param {ClipboardEvent} event */
function paste({ target, clipboardData }) {
  if (target instanceof Element && target.matches("textarea, [type=text]")) return;
  pasteBox.value = clipboardData?.getData("text") ?? "";
  byId("paste", HTMLDetailsElement).open = true;
  check();
}

function renameSquares() {
  const shown = player.shown;
  list.fill(list.entries, chosenNotation());
  open();
  player.goTo(shown);
}

document.addEventListener("keydown", pressKey);
document.addEventListener("paste", paste);
window.addEventListener("resize", draw);
picture.addEventListener("click", goToSquare);
notationMenu.addEventListener("change", renameSquares);
byId("view", HTMLElement).addEventListener("change", draw);
byId("to-fault", HTMLElement).addEventListener("click", goToFault);
byId("check", HTMLElement).addEventListener("click", check);
pasteBox.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) check();
});

numbersSwitch.checked = document.body.dataset.view === "numbers";
byId("paste", HTMLDetailsElement).open = embedded.length === 0;
list.fill(embedded, chosenNotation());
list.select(0);
