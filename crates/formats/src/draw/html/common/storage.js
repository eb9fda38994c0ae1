// What outlasts a reload. A browser may refuse to store anything, and the page works all the same.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @param {Store} store @param {string} key @returns {any} */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(`rudrata:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether it is kept. @param {Store} store @param {string} key @param {unknown} value */
export function remember(store, key, value) {
  try {
    window[store].setItem(`rudrata:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
