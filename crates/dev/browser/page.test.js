// What a user can do on the page.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, assertInView, listed, paste, press, show } from "./harness.js";

const TOUR = "path 4x3 knight 0,0 25025036146";
const CLOSED = "path 3x3-1,1 knight 0,0 2503614";
const JUMP = "path 8x8 knight 0,7 00(7,0)4";
const QUEENS = "queens 4 0,1,2,0";
const MIXED = `printf '%s\\n' '${TOUR}' '${CLOSED}' '${JUMP}' '${QUEENS}' | render --to html`;

const status = (page) => page.textContent("#status");
const count = (page, selector) => page.locator(`#picture ${selector}`).count();

test("the records are listed, and a click shows one", async (t) => {
  const page = await show(t, MIXED);
  assert.deepEqual(
    (await listed(page)).map((row) => row.verdict),
    ["open", "closed", "invalid", "invalid"],
  );
  assert.equal(await count(page, ".closing"), 0);
  await page.click("#record-2");
  assert.equal(await page.textContent("#title"), "3x3 knight, 1 hole");
  assert.equal(await page.textContent("#source"), "stdin:2");
  assert.equal(await count(page, ":is(.start, .end, .closing, .holes)"), 4);
  await page.click("#record-4");
  assert.deepEqual([await count(page, ".queen"), await count(page, ".attack")], [4, 3]);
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

test("play runs to the end, and pauses", async (t) => {
  const page = await show(t, MIXED);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(600);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.clock.runFor(600);
  assert.equal(await status(page), "Step 3 of 12: a1");
  await page.click("#play");
  await page.clock.runFor(10_000);
  assert.equal(await status(page), "Step 12 of 12: a2");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("the keyboard does it all", async (t) => {
  const page = await show(t, MIXED);
  await press(page, "Home", "ArrowRight", "ArrowRight", "ArrowLeft", "n");
  assert.deepEqual(await page.locator("#picture .number").allTextContents(), ["1", "2"]);
  await press(page, "n", "ArrowDown", "ArrowDown", "f");
  assert.equal(await status(page), "Step 4 of 5: h8");
  assert.equal(await page.getAttribute("#list", "aria-activedescendant"), "record-3");
  await page.focus("#slider");
  await press(page, "ArrowLeft");
  assert.equal(await status(page), "Step 3 of 5: c5");
  await page.focus("summary");
  await press(page, "Space", "Tab");
  await page.keyboard.type("queens 1 0");
  await press(page, "Control+Enter");
  assert.equal(await page.textContent("#verdict"), "valid");
});

test("numbers stand where the grid has them", async (t) => {
  const page = await show(t, `${MIXED} --numbers`);
  const numbers = await page.$$eval("#picture .number", (texts) =>
    texts.map((text) =>
      [text.getAttribute("y"), text.getAttribute("x"), text.textContent].map(Number),
    ),
  );
  numbers.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  assert.deepEqual(
    numbers.map((number) => number[2]),
    [1, 4, 7, 10, 12, 9, 2, 5, 3, 6, 11, 8],
  );
  await page.getByLabel("Lines", { exact: true }).check();
  assert.equal(await count(page, ".number"), 0);
});

test("a fault is marked on its square, and named in the chosen notation", async (t) => {
  const page = await show(t, MIXED);
  await page.click("#record-3");
  const board = await page.locator("#picture .light").boundingBox();
  const fault = await page.locator("#picture .fault").boundingBox();
  const square = (middle, edge) => Math.floor((8 * (middle - edge)) / board.width);
  assert.deepEqual(
    [square(fault.x + fault.width / 2, board.x), square(fault.y + fault.height / 2, board.y)],
    [7, 0],
  );
  await page.selectOption("#notation", "rc");
  assert.equal(
    await page.textContent("#detail"),
    "step 4 at r1c8 is 5 right and 3 up from step 3: not a knight move",
  );
});

test("a file name and pasted text stay text", async (t) => {
  const page = await show(
    t,
    `mkdir -p '<'; echo ${TOUR} > '</script><b>'; render --to html '</script><b>'`,
  );
  assert.equal(await page.textContent("#source"), "</script><b>:1");
  await paste(page, "</script><b>");
  assert.match(await page.textContent("#detail"), /^'<\/script><b>' is no record/);
  assert.equal(await page.locator("b").count(), 0);
});

test("an empty page takes rows of any piece, and refuses a huge picture", async (t) => {
  const page = await show(t, "render --to html");
  await page.fill("#row-piece", "knight");
  await page.fill("#row-board", "4x3");
  await page.fill("#text", "X,Y,Pattern\n0,0,25025036146\n0,0,2.50E+10");
  await page.click("#check");
  const [tour, mangled] = await listed(page);
  assert.equal(tour.verdict, "open");
  assert.match(mangled.detail, /spreadsheet/);
  assert.equal((await paste(page, "path 10000x10000 knight 0,0 2")).length, 1);
  assert.match(await page.textContent("#hint"), /past the limit of 1,000,000 squares/);
});

test("a phone in dark mode shows a large board without scrolling sideways", async (t) => {
  const phone = {
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
    colorScheme: "dark",
  };
  const page = await show(
    t,
    "gen-path walk -q --board 100 --rule warnsdorff | render --to html",
    phone,
  );
  for (const view of ["#lines", "#numbers"]) {
    await page.tap(view);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.equal(await count(page, ".end"), 1);
  }
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
    "rgb(21, 23, 28)",
  );
});

test("a full page says so", async (t) => {
  const page = await show(t, `render --to html < <(yes ${TOUR}); (($? == 2))`);
  assert.match(await page.textContent("#tally"), /^10,000 records/);
  assert.match(await page.textContent("#notice"), /more than 10,000 records/);
});

test("a sheet is well-formed, and no text runs off it", async (t) => {
  const page = await show(t, MIXED.replace("html", "svg --numbers"), { name: "sheet.svg" });
  assert.equal(await page.locator("parsererror").count(), 0);
  const [box, sheet] = await page.$eval("svg", (root) => {
    const boxes = [...root.querySelectorAll("text")].map((text) => text.getBoundingClientRect());
    return [Math.max(...boxes.map(({ right }) => right)), root.getBoundingClientRect().right];
  });
  assert.ok(box > 0 && box < sheet);
});

test("a note is the caption, and stays text", async (t) => {
  const lines = `printf '%s\\n' '# note: <b>ada</b>: too short' '${JUMP}' '${TOUR}'`;
  const page = await show(t, `${lines} | render --to html`);
  assert.equal(await page.textContent("#note"), "<b>ada</b>: too short");
  assert.equal((await listed(page))[0].detail, "<b>ada</b>: too short");
  await page.click("#next");
  assert.ok(await page.isHidden("#note"));
});

test("an open tour says that it is complete", async (t) => {
  const page = await show(t, MIXED);
  assert.equal(
    await page.textContent("#detail"),
    "complete: 12 squares, from a3 to a2; no move leads back",
  );
});

test("on a phone the board is in view, with buttons for the other records", async (t) => {
  const page = await show(t, "gen-path walk -q -n 30 --seed 1 | render --to html", PHONE);
  for (const part of ["#picture", "#previous", "#next", "#play"]) await assertInView(page, part);
  assert.ok(await page.isDisabled("#previous"));
  for (const button of ["#next", "#next", "#previous"]) await page.tap(button);
  assert.equal(await page.textContent("#source"), "stdin:2");
  await page.tap("#record-20");
  assert.equal(await page.textContent("#position"), "20 of 30");
  await assertInView(page, "#picture");
  await page.tap("summary");
  await page.fill("#text", "2 4 1 3");
  await page.tap("#check");
  await assertInView(page, "#picture");
});

test("the keys work after a click on any control", async (t) => {
  const page = await show(t, MIXED);
  const controls = [
    "#numbers",
    "#lines",
    "#slider",
    "#first",
    "#notation",
    "#speed",
    "summary",
    "#record-1",
  ];
  for (const control of controls) {
    await page.click(control);
    // This closes a menu.
    if (await page.locator(`select${control.replace(/^\w/, ".$&")}`).count())
      await press(page, "Enter");
    await press(page, "ArrowDown");
    assert.equal(await page.textContent("#source"), "stdin:2", control);
    await page.click("#previous");
    await page.click("#back");
    await press(page, "Home", "ArrowRight");
    assert.equal(await status(page), "Step 2 of 12: c2", control);
  }
  await page.click("#first");
  await press(page, "Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
});

test("Back, a link and a reload show the record that the address names", async (t) => {
  const page = await show(t, MIXED);
  const shows = (line) => page.locator("#source", { hasText: `stdin:${line}` }).waitFor();
  await page.click("#record-3");
  await page.click("#next");
  assert.match(page.url(), /#4$/);
  await page.goBack();
  await shows(3);
  await page.reload();
  await shows(3);
  await page.goBack();
  await shows(1);
  await page.goto(`${page.url()}#2`);
  await shows(2);
});

test("Back from another page shows what was pasted", async (t) => {
  const page = await show(t, "render --to html");
  await page.fill("#text", `${TOUR}\n${CLOSED}`);
  await page.click("#check");
  await page.click("#next");
  await page.goto("about:blank");
  await page.goBack();
  await page.locator("#source", { hasText: "pasted:2" }).waitFor();
});

test("playing has a speed, which can change on the way", async (t) => {
  const page = await show(t, MIXED);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.selectOption("#speed", "0.25");
  await page.click("#play");
  await page.clock.runFor(1200);
  assert.match(await status(page), /^Step 2 /);
  await page.selectOption("#speed", "4");
  await page.clock.runFor(580);
  assert.match(await status(page), /^Step 10 /);
});
