// Numbers, and counts in words.

/** @param {number} number @param {number} least @param {number} most */
export function clamp(number, least, most) {
  return Math.min(Math.max(number, least), most);
}

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en-US");
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
