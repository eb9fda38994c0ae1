// Puzzles played on their page. The answers come from gen-puzzle, since the page has none.

import assert from "node:assert/strict";
import test from "node:test";
import { NOT_IN_WEBKIT, PHONE, printed, sh, show } from "./harness.js";

const ZIP = "puzzle 4x4 wazir 1@0,0 16@0,3 via:3,0 via:1,2 wall:1,1-2,1";
const NUMBRIX = "puzzle 3x3 wazir 1@0,0 3@2,0 9@2,2";
/** Each with the flags of a small one. */
const GAMES = {
  hidato: "--board 5",
  numbrix: "--board 5",
  zip: "--board 5 --walls 2",
  knight: "--board 5 --level easy",
  hop: "--board 5 --level easy",
  beehive: "--board hexagon:3 --level easy",
  queens: "",
  regions: "",
  stars: "",
};

const open = (t, lines, settings = { viewport: PHONE }) =>
  show(t, `${printed(lines)} | render --to html`, settings);
const message = (page) => page.text("#message");
const progress = async (page) => (await page.text("#progress")).split(" ").at(-1);
const state = (page) => page.attribute("#game", "data-state");
const cell = (square) => `[id="cell-${square}"]`;
const label = async (page, square) =>
  (await page.attribute(cell(square), "aria-label")).split(": ")[1];
const made = (game, flags = "") => sh(`gen-puzzle new ${game} ${flags} --seed 1`).trim();

/** The squares of a solution, as `x,y`. */
function solve(puzzle) {
  const json = sh("gen-puzzle solve | tail -1 | render --to json", { input: puzzle });
  return JSON.parse(json).squares.map(String);
}

async function tap(page, ...squares) {
  for (const square of squares) await page.touch([await page.middle(cell(square))]);
}

/** Presses a button, and waits for the page to change. */
async function push(page, button) {
  const before = await page.evaluate(() => document.getElementById("game").outerHTML);
  await page.touch([await page.middle(button)]);
  await page.until((it) => document.getElementById("game").outerHTML !== it, before);
  await page.settle();
}

async function centres(page, squares) {
  const points = [];
  for (const square of squares) points.push(await page.middle(cell(square)));
  return points;
}

async function drag(page, ...squares) {
  await page.touch(await centres(page, squares));
}

/** How each way to play makes a mistake that breaks no rule yet, mends it, and goes to the end. */
const WAYS = {
  numbers: {
    async err(page, answer) {
      const right = answer[Number(await page.value("#number")) - 1];
      const empty = await page.all("[aria-label$=empty]", (it) => it.id.slice(5));
      await tap(
        page,
        empty.find((square) => square !== right),
      );
    },
    mend: (page) => push(page, "#erase"),
    async finish(page, answer) {
      while ((await state(page)) !== "solved") {
        await tap(page, answer[Number(await page.value("#number")) - 1]);
        assert.match(await state(page), /playing|solved/);
      }
    },
  },
  line: {
    async err(page, answer) {
      for (const [index, square] of answer.entries()) {
        await tap(page, square);
        const [x, y] = square.split(",").map(Number);
        const around = [
          [x + 1, y],
          [x - 1, y],
          [x, y + 1],
          [x, y - 1],
        ].map(String);
        for (const other of around.filter((it) => answer.indexOf(it) > index + 1)) {
          await tap(page, other);
          if ((await state(page)) !== "refused") return;
        }
      }
    },
    mend: (page) => push(page, "#undo"),
    finish: (page, answer) => drag(page, ...answer),
  },
  pieces: {
    async err(page, answer) {
      const free = await page.all(
        "[role=gridcell]:not([aria-label*=given], [aria-label*=out])",
        (it) => it.id.slice(5),
      );
      const square = free.find((it) => !answer.includes(it));
      await tap(page, square, square);
    },
    async mend(page) {
      const pieces = await page.all(
        "[role=gridcell]:is([aria-label*=queen], [aria-label*=star]):not([aria-label*=given])",
        (it) => it.id.slice(5),
      );
      await tap(page, ...pieces);
    },
    async finish(page, answer) {
      for (const square of answer) {
        if (!/given/.test(await label(page, square))) await tap(page, square, square);
      }
    },
  },
};

for (const [game, flags] of Object.entries(GAMES)) {
  test(`${game} is played to the end by touch, with a mistake, a hint and a reload`, async (t) => {
    const puzzle = made(game, flags);
    const answer = solve(puzzle);
    const page = await open(t, [puzzle, NUMBRIX]);
    const way = WAYS[await page.attribute("#game", "data-way")];
    for (const part of ["#picture", "#message", "#undo", "#hint"]) await page.assertInView(part);
    assert.match(await page.text("#progress"), /^(easy|medium) · /);

    await way.err(page, answer);
    const erred = await progress(page);
    await page.reload();
    assert.equal(await progress(page), erred);
    if ((await state(page)) !== "wrong") await push(page, "#review");
    assert.equal(await state(page), "wrong");
    assert.ok((await page.count("#highlights .ring")) > 0);

    await way.mend(page);
    await push(page, "#review");
    assert.match(await message(page), /can still be solved/);
    await push(page, "#hint");
    assert.match(await message(page), /: \w+/);
    const hinted = await page.all("[aria-label$=hint]", (it) => it.id.slice(5));
    assert.ok(hinted.length > 0);
    for (const square of hinted) {
      assert.equal(/crossed out/.test(await label(page, square)), !answer.includes(square));
    }

    await way.finish(page, answer);
    assert.equal(await message(page), "Solved. Well done!");
    await push(page, "#onward");
    await page.reload();
    assert.deepEqual(await page.texts("#picker option"), ["1 ✓", "2"]);
    assert.equal(await page.text("#title"), "Numbrix");
  });
}

test("a tap on a clue and one beside it write the next number, as the hint says", async (t) => {
  const puzzle = made("hidato", "--board 7");
  const page = await open(t, [puzzle]);
  const said = sh("gen-puzzle hint", { input: puzzle }).trim();
  await push(page, "#hint");
  assert.equal(await message(page), said);
  const answer = solve(puzzle);
  const isGiven = (step) => puzzle.includes(` ${step}@`);
  const step = answer.findIndex(
    (_, it) => it > 20 && isGiven(it) && !isGiven(it + 1) && !isGiven(it - 1),
  );
  await tap(page, answer[step - 1], answer[step], answer[step - 1], answer[step - 2]);
  assert.match(await label(page, answer[step]), new RegExp(`^${step + 1}`));
  assert.match(await label(page, answer[step - 2]), new RegExp(`^${step - 1}`));
  assert.equal(await state(page), "playing");
});

test("a drag writes numbers, takes them back, and is undone as one", async (t) => {
  const page = await open(t, ["puzzle 3x3 king 1@0,0", "puzzle 5x5 knight 1@0,0"]);
  await drag(page, "0,0", "2,2", "2,0", "2,1");
  assert.deepEqual([await progress(page), await label(page, "1,1")], ["4/9", "2"]);
  await push(page, "#restart");
  await push(page, "#undo");
  assert.equal(await progress(page), "4/9");
  await push(page, "#undo");
  assert.equal(await progress(page), "1/9");
  await push(page, "#next");
  await drag(page, "0,0", "2,1");
  assert.equal(await progress(page), "2/25");
});

test("Zip takes a corner that the finger cuts, and a tap on the line cuts it back", async (t) => {
  const page = await open(t, ["puzzle 7x7 wazir 1@0,0 49@6,6"]);
  await drag(page, "0,0", "5,0", "6,1");
  assert.deepEqual(
    [await label(page, "6,0"), await label(page, "5,1")],
    ["square 7 of the line", "empty"],
  );
  await tap(page, "2,0");
  assert.equal(await progress(page), "3/49");
});

test("Zip follows a finger that rounds every bend", async (t) => {
  const puzzles = made("zip", "-n 3").split("\n");
  const page = await open(t, puzzles);
  const between = (one, other, share) => ({
    x: one.x + share * (other.x - one.x),
    y: one.y + share * (other.y - one.y),
  });
  const roundings = [
    (all) => all.slice(1).map((point, before) => between(all[before], point, 0.5)),
    (all) =>
      all
        .slice(2)
        .map((point, index) => between(all[index + 1], between(all[index], point, 0.5), 0.6)),
  ];
  for (const puzzle of puzzles) {
    for (const round of roundings) {
      const points = await centres(page, solve(puzzle));
      await page.touch([points[0], ...round(points), points.at(-1)]);
      assert.equal(await state(page), "solved", `${puzzle} at ${await progress(page)}`);
      await push(page, "#restart");
    }
    await page.press("PageDown");
  }
});

test("a 10x10 board is played in the smallest window, with its rules folded", async (t) => {
  const page = await open(t, ["puzzle 10x10 king 1@0,0"]);
  for (const part of ["#picture", "#number", "#undo"]) await page.assertInView(part);
  assert.ok(await page.isHidden("#rules"));
  await drag(page, "0,0", "0,9");
  assert.equal(await progress(page), "10/100");
  await push(page, "#show-rules");
  await page.assertInView("#rules");
});

test("a larger board scrolls, says so, and is tapped", async (t) => {
  const page = await open(t, ["puzzle 30x30 king 1@28,28"]);
  for (const part of ["#board", ".head", "#undo"]) await page.assertInView(part);
  assert.match(await message(page), /scroll it, and tap/);
  await tap(page, "27,27");
  assert.equal(await progress(page), "2/900");
});

test("the keys play every game, and a screen reader is told of each cell", async (t) => {
  const zip = "puzzle 2x2 wazir 1@0,0 4@0,1 wall:0,0-0,1";
  const page = await open(t, [zip, NUMBRIX, "puzzle 4x4-0,0 queens"], {});
  assert.equal(await label(page, "0,0"), "disc 1, wall to row 2, column 1, square 1 of the line");
  await page.press("ArrowRight", "ArrowLeft", "ArrowRight", "ArrowDown", "ArrowLeft");
  assert.equal(await state(page), "solved");
  await page.click("#onward");
  await page.press("ArrowRight", "Enter", "ArrowDown", "7", "Enter");
  assert.equal(await page.attribute("#picture", "aria-activedescendant"), "cell-1,1");
  assert.equal(await page.attribute(cell("1,1"), "aria-label"), "row 2, column 2: 7, selected");
  await page.press("Backspace", "u", "Control+z", "h");
  assert.match(await message(page), /^Step \d goes on/);
  assert.equal(await progress(page), "4/9");
  await page.press("PageDown", "ArrowRight", "Enter", "ArrowDown", "ArrowRight", "ArrowRight", "x");
  const labels = ["0,0", "1,0", "1,1", "3,1"].map((square) => label(page, square));
  assert.deepEqual(await Promise.all(labels), ["striped", "queen", "ruled out", "crossed out"]);
});

test("a browser that refuses storage still plays", NOT_IN_WEBKIT, async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  const page = await open(t, [ZIP], { viewport: PHONE, before });
  await tap(page, "1,0");
  assert.match(await message(page), /does not keep your moves/);
  await drag(page, ...solve(ZIP));
  assert.equal(await state(page), "solved");
});

test("the page is played on while a long hint is sought", async (t) => {
  const page = await open(t, ["puzzle 50x50 knight 1@0,0 1250@49,0"], {});
  const states = await page.evaluate(() =>
    ["hint", "up"].map((button) => {
      document.getElementById(button).click();
      return document.getElementById("game").dataset.state;
    }),
  );
  assert.deepEqual(states, ["thinking", "playing"]);
  await page.click(cell("2,1"));
  assert.equal(await progress(page), "3/2,500");
});
