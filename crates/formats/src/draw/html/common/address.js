// Keeps the number of the record or puzzle that is shown in the page's address, as `#3`, so that
// links, reloading and the browser's Back button lead to it.

import { byId } from "./dom.js";
import { clamp } from "./numbers.js";

/** The index that the address names, among `count`. @param {number} count */
export function addressedIndex(count) {
  const number = Number(location.hash.match(/\d+$/)?.[0] ?? 1);
  return clamp(number - 1, 0, Math.max(count - 1, 0));
}

/** @param {number} index @param {number} count */
export function setAddress(index, count) {
  if (addressedIndex(count) !== index) location.hash = String(index + 1);
}

/**
 * Updates the buttons for the previous and the next.
 * @param {number} index @param {number} count
 */
export function showPosition(index, count) {
  byId("pager", HTMLElement).hidden = count < 2;
  byId("previous", HTMLButtonElement).disabled = index === 0;
  byId("next", HTMLButtonElement).disabled = index === count - 1;
}
