// What a user can do on the page of records.

import assert from "node:assert/strict";
import test from "node:test";
import { CHROMIUM_ONLY, PHONE, printed, sh, show } from "./harness.js";

const TOUR = "path 4x3 knight 0,0 25025036146";
const CLOSED = "path 3x3-1,1 knight 0,0 2503614";
const JUMP = "path 8x8 knight 0,7 00(7,0)4";
const QUEENS = "queens 4 0,1,2,0";
const MIXED = `${printed([TOUR, CLOSED, JUMP, QUEENS])} | render --to html`;

const status = (page) => page.text("#status");
const count = (page, selector) => page.count(`#picture ${selector}`);

/** Stops the clock by which records are played, and gives a way to let milliseconds pass. */
async function stopClock(page) {
  await page.evaluate(() => {
    const { setInterval, clearInterval } = window;
    let id = 0;
    // The driver polls with timers of its own, more often than any record is played.
    window.setInterval = (tick, period) => {
      if (period <= 20) return setInterval(tick, period);
      window.clock = { tick, period, rest: period };
      return --id;
    };
    window.clearInterval = (it) => (it === id ? (window.clock = undefined) : clearInterval(it));
  });
  const pass = (time) => {
    for (let left = time; left > 0 && window.clock; left--) {
      if (--window.clock.rest > 0) continue;
      window.clock.rest += window.clock.period;
      window.clock.tick();
    }
  };
  return (time) => page.evaluate(pass, time);
}

test("each page is under 1 MB", (t) => {
  for (const line of ["", "puzzle 9x9 king"]) {
    const bytes = Buffer.byteLength(sh("render --to html", { input: line }));
    t.diagnostic(`${line ? "the game" : "the checker"}: ${bytes} bytes`);
    assert.ok(bytes < 1e6);
  }
});

test("the records are listed, and a click shows one", async (t) => {
  const page = await show(t, MIXED);
  assert.deepEqual(await page.texts("#list .verdict"), ["open", "closed", "invalid", "invalid"]);
  assert.equal(
    await page.text("#detail"),
    "complete: 12 squares, from a3 to a2; no move leads back",
  );
  assert.equal(await count(page, ".closing"), 0);
  await page.click("#record-2");
  assert.equal(await page.text("#title"), "3x3 knight, 1 hole");
  assert.equal(await page.text("#source"), "stdin:2");
  assert.equal(await count(page, ":is(.start, .end, .closing, .holes)"), 4);
  await page.click("#record-4");
  assert.deepEqual([await count(page, ".queen"), await count(page, ".attack")], [4, 3]);
});

test("a beehive is drawn as hexagons, and stars as stars", async (t) => {
  const hive = "gen-path -q --board hexagon:3";
  const page = await show(t, `(${hive}; echo stars 4 1 0,1,3,2) | render --to html --numbers`);
  assert.equal((await page.attribute("#picture .hexagons", "d")).match(/z/g).length, 19);
  const lefts = await page.all("#picture .number", (text) => text.getAttribute("x"));
  assert.equal(new Set(lefts.map(Math.round)).size, 9);
  await page.click("#next");
  assert.deepEqual([await count(page, "[href='#star']"), await count(page, ".attacked")], [4, 2]);
});

test("buttons, the slider and the squares step through a tour", async (t) => {
  const page = await show(t, MIXED);
  const steps = {
    first: "1 of 12: a3",
    forward: "2 of 12: c2",
    last: "12 of 12: a2",
    back: "11 of 12: c1",
  };
  for (const [button, step] of Object.entries(steps)) {
    await page.click(`#${button}`);
    assert.equal(await status(page), `Step ${step}`);
  }
  await page.fill("#slider", "5");
  assert.equal(await status(page), "Step 5 of 12: d2");
  await page.click("#picture .start");
  assert.equal(await status(page), "Step 1 of 12: a3");
});

test("play pauses, changes its speed on the way, and runs to the end", async (t) => {
  const page = await show(t, MIXED);
  const pass = await stopClock(page);
  await page.click("#play");
  await pass(600);
  await page.click("[aria-label=Pause]");
  await pass(600);
  assert.equal(await status(page), "Step 3 of 12: a1");
  await page.click("#play");
  await page.fill("#speed", "0.25");
  await pass(1200);
  assert.match(await status(page), /^Step 4 /);
  await pass(10_000);
  assert.equal(await status(page), "Step 12 of 12: a2");
  assert.equal(await page.attribute("#play", "aria-label"), "Play");
});

test("the keyboard does it all", async (t) => {
  const page = await show(t, MIXED);
  await page.press("Home", "ArrowRight", "ArrowRight", "ArrowLeft", "n");
  assert.deepEqual(await page.texts("#picture .number"), ["1", "2"]);
  await page.press("n", "ArrowDown", "ArrowDown", "f");
  assert.equal(await status(page), "Step 4 of 5: h8");
  assert.equal(await page.attribute("#list", "aria-activedescendant"), "record-3");
  await page.tab.focus("#slider");
  await page.press("ArrowLeft");
  assert.equal(await status(page), "Step 3 of 5: c5");
  await page.tab.focus("summary");
  await page.press(" ", "Tab", ..."queens 1 0", "Control+Enter");
  assert.equal(await page.text("#verdict"), "accepted");
});

test("the keys work after a click on a control", async (t) => {
  const page = await show(t, MIXED);
  for (const control of ["#numbers", "#lines", "#slider", "#first", "summary", "#record-1"]) {
    await page.click(control);
    await page.press("ArrowDown");
    assert.equal(await page.text("#source"), "stdin:2", control);
    await page.click("#previous");
    await page.press("Home", "ArrowRight");
    assert.equal(await status(page), "Step 2 of 12: c2", control);
  }
  await page.click("#first");
  await page.press(" ");
  assert.equal(await page.attribute("#play", "aria-label"), "Pause");
});

test("numbers stand where the grid has them", async (t) => {
  const page = await show(t, `${MIXED} --numbers`);
  const numbers = await page.all("#picture .number", (text) =>
    [text.getAttribute("y"), text.getAttribute("x"), text.textContent].map(Number),
  );
  numbers.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  assert.equal(numbers.map((number) => number[2]).join(" "), "1 4 7 10 12 9 2 5 3 6 11 8");
  await page.click("#lines");
  assert.equal(await count(page, ".number"), 0);
});

test("a fault is marked on its square, and named in the chosen notation", async (t) => {
  const page = await show(t, MIXED);
  await page.click("#record-3");
  const [board, fault] = [await page.box("#picture .light"), await page.box("#picture .fault")];
  const square = (middle, edge) => Math.floor((8 * (middle - edge)) / board.width);
  assert.deepEqual(
    [square(fault.x + fault.width / 2, board.x), square(fault.y + fault.height / 2, board.y)],
    [7, 0],
  );
  await page.fill("#notation", "rc");
  assert.equal(
    await page.text("#detail"),
    "step 4 at r1c8 is 5 right and 3 up from step 3: not a knight move",
  );
});

test("a file name, a note, a title and pasted text stay text", async (t) => {
  const text = "</script></title><b>{{view}}";
  const file = `mkdir -p '</script><'; ${printed([`# note: ${text}`, JUMP, TOUR])} > '${text}'`;
  const page = await show(t, `${file}; render --to html --title '${text}' '${text}'`);
  assert.deepEqual(await page.texts("title, #source, #note"), [text, `${text}:2`, text]);
  await page.paste(`${TOUR}\n${text}`);
  assert.match((await page.rows()).at(-1).detail, /<\/script>/);
  assert.equal(await page.count("b"), 0);
  assert.ok(await page.isHidden("#note"));
});

test("a huge picture is refused, and a full page says so", async (t) => {
  const page = await show(t, "render --to html");
  await page.paste("path 10000x10000 knight 0,0 2");
  assert.match(await page.text("#hint"), /past the limit of 1,000,000 squares/);
  const full = await show(t, `render --to html < <(yes ${TOUR}); (($? == 2))`);
  assert.match(await full.text("#tally"), /^10,000 records/);
  assert.match(await full.text("#notice"), /more than 10,000 records/);
});

test("a phone shows a large board without scrolling sideways", async (t) => {
  const walk = "gen-path walk -q --board 100 --rule warnsdorff | render --to html";
  const page = await show(t, walk, { viewport: PHONE });
  for (const view of ["#lines", "#numbers"]) {
    await page.tap(view);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.equal(await count(page, ".end"), 1);
  }
});

test("the page follows dark mode", CHROMIUM_ONLY, async (t) => {
  const page = await show(t, MIXED);
  await page.tab.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(paper, "rgb(21, 23, 28)");
});

test("on a phone Next stays under the finger, and the board in view", async (t) => {
  const walks = "gen-path walk -q -n 100 --seed 1 | render --to html";
  const page = await show(t, walks, { viewport: PHONE });
  const finger = await page.middle("#next");
  for (let number = 2; number <= 10; number++) {
    await page.touch([finger]);
    await page.until(
      (it) => document.getElementById("source").textContent === it,
      `stdin:${number}`,
    );
    assert.deepEqual(await page.middle("#next"), finger);
  }
  await page.tap("#record-20");
  await page.until(() => document.getElementById("position").textContent === "20 of 100");
  await page.assertInView("#picture");
});

test("Back, a link and a reload show the record that the address names", async (t) => {
  const page = await show(t, MIXED);
  const shows = (source) =>
    page.until((it) => document.getElementById("source")?.textContent.startsWith(it), source);
  const back = () => page.evaluate(() => history.back());
  await page.click("#record-3");
  await page.click("#next");
  await back();
  await shows("stdin:3");
  await page.reload();
  await shows("stdin:3");
  await page.evaluate(() => (location.hash = "2"));
  await shows("stdin:2");
  await page.click("summary");
  await page.paste(`${TOUR}\n${CLOSED}`);
  await page.click("#next");
  await page.reload();
  await shows("pasted:2");
});
