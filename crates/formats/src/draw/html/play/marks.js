// Draws what has been played, and what the page points out, in squares.

import { svg } from "../common/dom.js";

/** @import { Grid, Point } from "./grid.js" */
/** @import { Session } from "./session.js" */

/** What lies below the puzzle's own numbers and walls. @param {Grid} grid @param {Session} game */
export function* drawPlayed(grid, { layout, state, view, remark }) {
  const style = (/** @type {number} */ step) =>
    `--share:${((step - 1) / Math.max(view.progress[1] - 1, 1)).toFixed(3)}`;
  const tone = remark.status === "hint" ? "hinted" : "wrong";
  if (layout.way === "line") {
    for (const [id, step] of Object.entries(state.entries)) {
      const tint = grid.outline(id, 1, "visited");
      tint.setAttribute("style", style(step));
      yield tint;
    }
  }
  if (state.selected && remark.status !== "solved")
    yield grid.outline(state.selected, 1, "selected");
  for (const id of remark.evidence) yield grid.outline(id, 0.86, "evidence");
  for (const id of new Set(remark.squares)) yield grid.outline(id, 1, tone);
  const look = layout.way === "line" && layout.isTraced ? "ribbon" : "trail";
  for (const [from, to, step] of view.links) {
    const d = `M${grid.centre(from)}L${grid.centre(to)}`;
    yield svg("path", { class: look, d, style: style(step) });
  }
  for (const [from, to] of state.hinted) {
    yield svg("path", { class: "pencil", d: `M${grid.centre(from)}L${grid.centre(to)}` });
  }
  for (const [id, number] of view.numbers) yield lettering(grid.centre(id), number, "step");
  for (const id of view.ruledOut) yield cross(grid.centre(id), 0.07, "cross faint");
  for (const id of view.crosses) yield cross(grid.centre(id), 0.14, "cross");
  for (const id of view.pieces) yield piece(grid, id, "own");
}

/**
 * What lies above all.
 * @param {Grid} grid @param {Session} game @param {{at?: string, typed: string}} cursor
 */
export function* drawHighlights(grid, { layout, view, remark }, cursor) {
  const isHint = remark.status === "hint";
  if (view.head && !isHint) yield grid.outline(view.head, 0.92, "head");
  for (const id of isHint || layout.way === "line" ? [] : view.options) {
    const [cx, cy] = grid.centre(id);
    yield svg("circle", { class: "option", cx, cy, r: 0.08 });
  }
  for (const id of new Set(remark.squares)) {
    yield grid.outline(id, 0.92, isHint ? "ring hint" : "ring");
    if (remark.number) yield lettering(grid.centre(id), remark.number, "step ghost");
    if (remark.isPiece) yield piece(grid, id, "ghost");
  }
  for (const [id, name] of Object.entries(remark.named)) {
    const [x, y] = grid.centre(id);
    const place = { transform: "scale(.01)", x: 100 * x, y: 100 * y - 26 };
    yield svg("text", { class: "tag", ...place }, name);
  }
  if (!cursor.at) return;
  yield grid.outline(cursor.at, 0.8, "cursor");
  if (cursor.typed) yield lettering(grid.centre(cursor.at), cursor.typed, "step typed");
}

/** @param {Point} centre @param {number | string} number @param {string} classes */
function lettering([x, y], number, classes) {
  // Text is set at a usual size and scaled down, since browsers round tiny font sizes.
  const text = String(number);
  const size = Math.min(50, 126 / text.length);
  const place = { transform: "scale(.01)", x: 100 * x, y: 100 * y + 0.35 * size };
  return svg("text", { class: classes, "font-size": size, ...place }, text);
}

/** @param {Point} centre @param {number} half @param {string} classes */
function cross([x, y], half, classes) {
  const side = 2 * half;
  const d = `M${x - half} ${y - half}l${side} ${side}m0 ${-side}l${-side} ${side}`;
  return svg("path", { class: classes, d });
}

/** @param {Grid} grid @param {string} id @param {string} tone */
function piece(grid, id, tone) {
  const transform = `translate(${grid.centre(id)})`;
  return svg("use", { class: `piece ${tone}`, href: `#${grid.layout.shape}`, transform });
}
