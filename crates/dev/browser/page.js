// A page under test, as a user sees and handles it.

import assert from "node:assert/strict";

export class Page {
  /** @param {import("puppeteer-core").Page} tab */
  constructor(tab) {
    this.tab = tab;
  }

  async goTo(url) {
    await this.tab.goto(url);
    await this.settle();
  }

  async reload() {
    await this.tab.reload();
    await this.settle();
  }

  /** Waits until the script has started, and its worker has answered. */
  settle() {
    const busy = "#lack, [aria-busy=true], [data-state=thinking]";
    return this.until((selector) => !document.querySelector(selector), busy);
  }

  until(isSo, ...values) {
    return this.tab.waitForFunction(isSo, { polling: 20, timeout: 60_000 }, ...values);
  }

  evaluate(run, ...values) {
    return this.tab.evaluate(run, ...values);
  }

  /** What `read` makes of each element. */
  all(selector, read) {
    return this.evaluate(
      `[...document.querySelectorAll(${JSON.stringify(selector)})].map(${read})`,
    );
  }

  async count(selector) {
    return (await this.texts(selector)).length;
  }

  texts(selector) {
    return this.all(selector, (element) => element.textContent);
  }

  async text(selector) {
    return (await this.texts(selector))[0];
  }

  async attribute(selector, name) {
    return (await this.all(selector, `(element) => element.getAttribute("${name}")`))[0];
  }

  async value(selector) {
    return (await this.all(selector, (element) => element.value))[0];
  }

  boxes(selector) {
    return this.all(selector, (element) => element.getBoundingClientRect().toJSON());
  }

  async box(selector) {
    return (await this.boxes(selector))[0];
  }

  async isHidden(selector) {
    return (await this.box(selector)).width === 0;
  }

  /** Checks that all of an element is in the window, and that the page is no wider than that. */
  async assertInView(selector) {
    const { left, top, right, bottom, width } = await this.box(selector);
    const window = this.tab.viewport();
    const isInside = left >= 0 && top >= 0 && right <= window.width && bottom <= window.height;
    assert.ok(width > 0 && isInside, `${selector} is from ${left},${top} to ${right},${bottom}`);
    assert.ok((await this.evaluate(() => document.documentElement.scrollWidth)) <= window.width);
  }

  /** The middle of an element, which is first brought into view. */
  middle(selector) {
    return this.tab.$eval(selector, (element) => {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  async click(selector, options) {
    const { x, y } = await this.middle(selector);
    await this.tab.mouse.click(x, y, options);
    await this.settle();
  }

  async tap(selector) {
    await this.touch([await this.middle(selector)]);
    await this.settle();
  }

  /** Puts a finger down on the first point, and lifts it on the last. */
  async touch([first, ...rest]) {
    const finger = await this.tab.touchscreen.touchStart(first.x, first.y);
    for (const { x, y } of rest) await finger.move(x, y);
    // A finger that is lifted in motion flings, and the browser takes the next tap to stop that.
    if (rest.length > 0) await new Promise((resolve) => setTimeout(resolve, 150));
    await finger.end();
  }

  /** Presses keys, or chords such as `Control+z`. */
  async press(...chords) {
    for (const keys of chords.map((chord) => chord.split(/(?<=.)\+/))) {
      for (const key of keys) await this.tab.keyboard.down(key);
      for (const key of keys.reverse()) await this.tab.keyboard.up(key);
    }
    await this.settle();
  }

  /** Sets a field as a user's edit would, and does not wait for what follows. */
  edit(selector, text) {
    const change = (field, value) => {
      field.value = value;
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    };
    return this.tab.$eval(selector, change, text);
  }

  async fill(selector, text) {
    await this.edit(selector, text);
    await this.settle();
  }

  /** Puts text into the form of the viewer, and gives the rows of the list. */
  async paste(text) {
    await this.evaluate(() => (document.getElementById("paste").open = true));
    await this.edit("#text", text);
    await this.click("#check");
    return this.rows();
  }

  async chooseFiles(paths) {
    await (await this.tab.$("#files")).uploadFile(...paths);
    await this.settle();
    return this.rows();
  }

  rows() {
    return this.all("#list li", (row) => ({
      name: row.querySelector(".name").textContent,
      badge: row.querySelector(".verdict").textContent,
      detail: row.querySelector(".detail").textContent,
      about: row.title,
    }));
  }
}
