// Joins the puzzles, their games, the buttons, the pointer and the keyboard.

import { addressedIndex, setAddress, showPosition } from "../common/address.js";
import { byId, fragmentOf, html, onClick, setText } from "../common/dom.js";
import { clamp, grouped } from "../common/numbers.js";
import { recall, remember } from "../common/storage.js";
import { Grid } from "./grid.js";
import { Cursor } from "./keys.js";
import { drawHighlights, drawPlayed } from "./marks.js";
import { listenForGestures } from "./pointer.js";
import { Session, wasSolved } from "./session.js";

/** @import { Gestures } from "./pointer.js" */
/** @import { Action, State } from "./session.js" */

/** In pixels. A board scrolls before its squares get too small for a finger. */
const SQUARE_SIDE = { least: 22, most: 76 };
const SCROLLS = " This board is too large to drag on: scroll it, and tap.";
const UNSAVED = " This browser does not keep your moves.";

const templates = [...document.querySelectorAll("template")];
const collection = document.title;
const main = byId("game", HTMLElement);
const picker = byId("picker", HTMLSelectElement);
const penField = byId("number", HTMLInputElement);
const rulesButton = byId("show-rules", HTMLElement);
/** The puzzles that have been opened. @type {Session[]} */
const sessions = [];
let shownIndex = 0;
/** @type {Session} */
let game;
/** @type {Grid} */
let grid;
/** @type {Cursor} */
let cursor;
/** The cells that a drag has left, each with the state then. @type {[string, State][]} */
let dragged = [];

/** @param {number} index */
function showPuzzle(index) {
  shownIndex = clamp(index, 0, templates.length - 1);
  const { dataset, content } = templates[shownIndex];
  byId("puzzle", HTMLElement).replaceChildren(content.cloneNode(true));
  const picture = byId("picture", SVGSVGElement);
  game = sessions[shownIndex] ??= new Session(dataset.puzzle ?? "");
  grid = new Grid(game.layout, picture);
  cursor = new Cursor(grid, game);
  listenForGestures(picture, grid, GESTURES);
  onClick("rules", () => showRules(false));
  main.dataset.way = game.layout.way;
  document.title = [dataset.name, collection].filter(Boolean).join(" · ");
  setText("title", dataset.name ?? "");
  picker.selectedIndex = shownIndex;
  setAddress(shownIndex, templates.length);
  showPosition(shownIndex, templates.length);
  fitBoard();
  bringIntoView(".head");
}

function fitBoard() {
  const board = byId("board", HTMLElement);
  const picture = byId("picture", SVGSVGElement);
  const { width, height } = picture.viewBox.baseVal;
  const widest = clamp(
    Math.floor(board.offsetWidth - 1) / width,
    SQUARE_SIDE.least,
    SQUARE_SIDE.most,
  );
  // It asks for the height that it can use, and leaves the rest to the message.
  board.style.flexBasis = `${Math.ceil(widest * height) + 1}px`;
  const fitting = Math.min((board.offsetWidth - 1) / width, (board.offsetHeight - 1) / height);
  const side = clamp(fitting, SQUARE_SIDE.least, SQUARE_SIDE.most);
  picture.setAttribute("width", (side * width).toFixed(1));
  picture.setAttribute("height", (side * height).toFixed(1));
  picture.classList.toggle("scrolls", fitting < side);
  update();
}

/** Brings a mark into view, on a board that scrolls. @param {string} selector */
function bringIntoView(selector) {
  document
    .querySelector(`.scrolls ${selector}`)
    ?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Draws the game as it stands. */
function update() {
  const { state, view, remark } = game;
  const picture = byId("picture", SVGSVGElement);
  byId("played", SVGElement).replaceChildren(fragmentOf(drawPlayed(grid, game)));
  byId("highlights", SVGElement).replaceChildren(fragmentOf(drawHighlights(grid, game, cursor)));
  const marked = new Set(remark.squares);
  const mark = remark.status === "hint" ? "hint" : "marked";
  grid.label((id) => [
    view.labels[id],
    id === state.selected && "selected",
    marked.has(id) && mark,
  ]);
  if (cursor.at) picture.setAttribute("aria-activedescendant", `cell-${cursor.at}`);

  const asides = [picture.classList.contains("scrolls") && SCROLLS, game.isUnsaved && UNSAVED];
  const message = byId("message", HTMLElement);
  const text = remark.text + (remark.status === "playing" ? asides.filter(Boolean).join("") : "");
  if (message.textContent !== text) message.replaceChildren(html("span", {}, text));
  main.dataset.state = remark.status;
  const { level } = templates[shownIndex].dataset;
  setText("progress", [level, view.progress.map(grouped).join("/")].filter(Boolean).join(" · "));
  if (document.activeElement !== penField) penField.value = String(state.pen ?? "");
  byId("down", HTMLElement).setAttribute("aria-pressed", String(state.isDownwards));
  byId("up", HTMLElement).setAttribute("aria-pressed", String(!state.isDownwards));
  byId("undo", HTMLButtonElement).disabled = !game.canUndo;
  byId("restart", HTMLButtonElement).disabled = !game.canRestart;
  byId("onward", HTMLElement).hidden = !game.isSolved || shownIndex === templates.length - 1;
  picker.options[shownIndex].text = nameInPicker(shownIndex, game.wasSolved);
}

/** @param {number} index @param {boolean} isSolved */
function nameInPicker(index, isSolved) {
  return `${index + 1}${isSolved ? " ✓" : ""}`;
}

/** @param {Action} action @param {boolean} [goesOn] */
function act(action, goesOn) {
  game.act(action, goesOn);
  update();
}

/** @type {Gestures} */
const GESTURES = {
  tap: (at) => act({ do: "tap", at }),
  erase: (at) => act({ do: game.layout.way === "pieces" ? "cross" : "erase", at }),
  beginDrag(at) {
    game.endGesture();
    dragged = [];
    const isOnLine = game.view.labels[at] || game.view.options.includes(at);
    if (game.layout.way === "line" && isOnLine) act({ do: "tap", at }, true);
  },
  drag(from, at, by) {
    const [behind, state] = dragged.at(-1) ?? [];
    // A finger that turns back takes back the number that it has just written.
    if (game.layout.way === "numbers" && at === behind && !game.isSolved) {
      dragged.pop();
      game.goTo(state);
      return update();
    }
    dragged.push([from, game.state]);
    act({ do: "drag", from, at, by }, true);
  },
  endDrag: () => game.endGesture(),
};

/** @param {"hint" | "review"} question */
async function seekAdvice(question) {
  const sought = game.seekAdvice(question);
  update();
  await sought;
  update();
  bringIntoView(".ring");
}

/** @param {boolean} areShown */
function showRules(areShown) {
  rulesButton.setAttribute("aria-expanded", String(areShown));
  remember("sessionStorage", "rules", areShown);
  fitBoard();
}

/** Each is a button's, by its id. @type {Record<string, {keys: string[], run: () => void}>} */
const COMMANDS = {
  undo: { keys: ["u"], run: () => game.undo() },
  restart: { keys: ["r"], run: () => game.restart() },
  hint: { keys: ["h"], run: () => seekAdvice("hint") },
  review: { keys: ["c"], run: () => seekAdvice("review") },
  up: { keys: ["+", "="], run: () => game.act({ do: "up" }) },
  down: { keys: ["-"], run: () => game.act({ do: "down" }) },
  erase: { keys: [], run: () => game.act({ do: "erase" }) },
  previous: { keys: ["PageUp"], run: () => showPuzzle(shownIndex - 1) },
  next: { keys: ["PageDown"], run: () => showPuzzle(shownIndex + 1) },
  onward: { keys: [], run: () => showPuzzle(shownIndex + 1) },
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { target, altKey } = event;
  const isChord = event.ctrlKey || event.metaKey;
  const key = isChord ? event.key === "z" && "u" : event.key;
  if (target === penField && key === "Enter") return byId("picture", SVGSVGElement).focus();
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (!key || altKey || pressesButton || target === penField || target === picker) return;
  const command = Object.values(COMMANDS).find(({ keys }) => keys.includes(key));
  if (command) command.run();
  else if (!cursor.press(key)) return;
  event.preventDefault();
  byId("picture", SVGSVGElement).focus({ preventScroll: true });
  update();
  bringIntoView(".cursor");
}

for (const [id, { run }] of Object.entries(COMMANDS)) {
  onClick(id, () => {
    run();
    update();
  });
}
onClick("show-rules", () => showRules(rulesButton.getAttribute("aria-expanded") !== "true"));
penField.addEventListener("input", () => act({ do: "pen", number: Number(penField.value) }));
penField.addEventListener("focus", () => penField.select());
penField.addEventListener("blur", update);
picker.addEventListener("change", () => showPuzzle(picker.selectedIndex));
document.addEventListener("keydown", pressKey);
document.addEventListener("pointerdown", ({ target }) => {
  cursor.hide();
  if (target !== penField) penField.blur();
});
window.addEventListener("resize", fitBoard);
window.addEventListener("hashchange", () => {
  const index = addressedIndex(templates.length);
  if (index !== shownIndex) showPuzzle(index);
});

byId("lack", HTMLElement).remove();
for (const [index, { dataset }] of templates.entries()) {
  picker.append(html("option", {}, nameInPicker(index, wasSolved(dataset.puzzle ?? ""))));
}
const hasRoom = window.matchMedia("(height >= 44rem)").matches;
const areRulesShown = hasRoom && recall("sessionStorage", "rules") !== false;
rulesButton.setAttribute("aria-expanded", String(areRulesShown));
showPuzzle(addressedIndex(templates.length));
