// Sheets and books, as a browser lays them out and prints them.

import assert from "node:assert/strict";
import test from "node:test";
import { inflateSync } from "node:zlib";
import { CHROMIUM_ONLY, NOT_IN_WEBKIT, printed, sh, show } from "./harness.js";

const HIDATO = "puzzle 9x9 king 1@0,0 40@4,4 81@8,8";
const ODD = [
  "puzzle 7x7 wazir 1@0,0 49@6,6 via:3,3 wall:1,1-2,1",
  "puzzle 7x7 knight closed via:1,1 join:0,0-1,2 wall:3,3-4,5 symmetric:antidiagonal",
  "puzzle 8x8-2,2 queens queen:0,0",
  `# note: ${"a long caption ".repeat(40)}`,
  "puzzle 10x10 hop",
  "puzzle 3x12 0,5+1,2+7,30",
  ...["15x15", "30x18", "31x31", "100x3"].map((board) => `puzzle ${board} king 1@0,0`),
];
const GAMES = "hidato numbrix zip beehive knight hop queens regions stars";
const PIXELS_IN_MM = 96 / 25.4;

sh(`for game in ${GAMES}; do gen-puzzle new $game -n 2 --level easy --seed 1; done |
  gen-puzzle solve > mixed; ${printed(ODD)} >> mixed`);

async function printedPages(page, paper) {
  const pdf = Buffer.from(await page.tab.pdf(paper)).toString("latin1");
  // Firefox packs the objects that describe the pages.
  const packed = [...pdf.matchAll(/\/ObjStm[^]*?stream\r?\n([^]*?)endstream/g)];
  const objects = packed.map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")));
  return [pdf, ...objects].join("").match(/\/Type\s*\/Page\b/g).length;
}

/** Checks that the parts of each page keep clear of each other and of the edge of the paper. */
async function assertTidy(page, paperHeight) {
  const pages = await page.all(".page", (it) => ({
    paper: it.ownerSVGElement.getBoundingClientRect().toJSON(),
    parts: [...it.querySelectorAll(".puzzle, .rules, .answer")].map((part) =>
      part.getBoundingClientRect().toJSON(),
    ),
  }));
  for (const [number, { paper, parts }] of pages.entries()) {
    for (const [index, box] of parts.entries()) {
      const top = (box.top - paper.top) % paperHeight;
      const margins = [
        box.left - paper.left,
        paper.right - box.right,
        top,
        paperHeight - top - box.height,
      ];
      assert.ok(Math.min(...margins) > 34, `part ${index} of page ${number}: ${margins}`);
      // A browser may count the round ends of lines into a box.
      const isApart = (other) =>
        other.right < box.left + 4 || other.bottom < box.top + 4 || box.right < other.left + 4;
      assert.ok(parts.slice(0, index).every(isApart), `part ${index} of page ${number}`);
    }
  }
}

test("no puzzle or answer of a book is cut or covered, on any paper", async (t) => {
  for (const [flags, height] of [
    ["", 1056],
    ["--paper a4 --per-page 12", 1122.5],
    ["--paper 6x9in", 864],
  ]) {
    const page = await show(t, `render --to book --title Mixed ${flags} mixed`);
    await assertTidy(page, height);
    const numbers = Array.from({ length: 2 * GAMES.split(" ").length }, (_, it) => `#${it + 1}`);
    assert.deepEqual(await page.texts(".answer > text"), numbers);
  }
});

test("a book prints as its own pages, by default on A4 and on Letter", NOT_IN_WEBKIT, async (t) => {
  for (const [flags, papers] of [
    ["", [{ format: "A4" }, { format: "Letter" }]],
    ["--paper a4", [{ format: "A4" }]],
    ["--paper letter", [{ format: "Letter" }]],
    ["--paper 6x9in", [{ width: "6in", height: "9in" }]],
  ]) {
    const page = await show(t, `head -8 mixed | render --to book --title Four ${flags}`);
    for (const paper of [...papers, { preferCSSPageSize: true }]) {
      assert.equal(await printedPages(page, paper), await page.count("section"), flags);
    }
  }
});

test("six 12x12 have squares that a child can write in", async (t) => {
  const page = await show(t, `${printed(Array(6).fill("puzzle 12x12 king"))} | render --to book`);
  const boards = await page.boxes(".puzzle .squares");
  assert.equal(boards.filter(({ width }) => width / 12 / PIXELS_IN_MM >= 8).length, 6);
});

test("a sheet is well-formed, and nothing runs off it", async (t) => {
  await assertTidy(await show(t, "render --to svg mixed", { name: "sheet.svg" }), 1056);
  const records = printed(["path 8x8 knight 0,7 00(7,0)4", "queens 4 0,1,2,0", ODD[0], ODD[1]]);
  const page = await show(t, `${records} | render --to svg --numbers`, { name: "sheet.svg" });
  const sheet = await page.box("svg");
  const texts = await page.boxes("text");
  assert.ok(
    texts.length > 0 && texts.every((it) => it.right < sheet.right && it.bottom < sheet.bottom),
  );
});

test("a sheet prints as pages of A4 or Letter", CHROMIUM_ONLY, async (t) => {
  const sheet = `${printed(Array(9).fill(HIDATO))} | render --to svg`;
  const page = await show(t, sheet, { name: "sheet.svg" });
  for (const paper of [{ format: "A4" }, { format: "Letter" }, { preferCSSPageSize: true }]) {
    assert.equal(await printedPages(page, paper), 3);
  }
});
