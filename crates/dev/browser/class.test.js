// A class on one page: validate --keep --notes FILES | render --to html.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, sh, show } from "./harness.js";

const FOLDER = "school/mathematics/2024/autumn/homework-three/handed-in";

/** Each answer is the output of a command. */
function openClass(t, answers, flags, settings) {
  const files = Object.entries(answers).map(([name, command]) => {
    sh(`mkdir -p ${FOLDER}/${name}; (${command}) > ${FOLDER}/${name}/out.txt`);
    return `${FOLDER}/${name}/out.txt`;
  });
  const judged = `{ validate --keep --notes ${flags} ${files.join(" ")} 2> /dev/null || true; }`;
  return show(t, `${judged} | render --to html --title 'Class <3b>'`, settings);
}

test("each file has an entry under its student, and only the accepted look so", async (t) => {
  const tour = "gen-path -q --seed 1 | render";
  const answers = {
    ada: tour,
    bob: "echo Segmentation fault",
    cy: "true",
    di: "gen-path -q --board 6 --closed | render",
    eve: tour,
    flo: "gen-path -q --seed 2; echo path 8x8",
  };
  const page = await openClass(t, answers, "--board 8 --distinct", { viewport: PHONE });
  const expected = [
    ["ada", "accepted", /^complete/],
    ["bob", "unreadable", /^no record/],
    ["cy", "unreadable", /empty/],
    ["di", "rejected", /^wrong board: 6x6, not 8x8/],
    ["eve", "rejected", /^repeated: .*ada/],
    ["flo", "accepted", /^complete/],
    ["flo", "unreadable", /PIECE/],
  ];
  const rows = await page.rows();
  assert.deepEqual(
    rows.map(({ name, badge }) => [name, badge]),
    expected.map((row) => row.slice(0, 2)),
  );
  for (const [index, row] of rows.entries()) assert.match(row.detail, expected[index][2]);
  assert.equal(await page.text("#tally"), "1 of 6 files accepted");
  assert.equal(await page.text("#heading"), "Class <3b>");
  const colours = await page.all("#list .verdict", (badge) => getComputedStyle(badge).color);
  assert.ok(colours[3] === colours[1] && colours[4] === colours[1] && colours[0] !== colours[1]);
});

test("a rejected grid has one reason, and one name for each square", async (t) => {
  const page = await openClass(t, { ada: "printf '1 4 7 10\\n12 6 2 5\\n3 9 11 8\\n'" }, "");
  await page.click("#to-fault");
  const words = await page.evaluate(() => document.getElementById("stage").innerText);
  assert.equal(words.match(/not a knight move/g).length, 1);
  assert.match(words, /step 6 at r2c2[^]*Step 6 of 12: r2c2/);
  assert.doesNotMatch(words, /\bb2\b/);
});

test("a half-filled grid, a true claim and a second try count as in validate", async (t) => {
  sh("echo puzzle 3x3 wazir 1@0,0 9@2,2 > numbrix");
  const half = { ada: "printf '1 2 .\\n6 5 .\\n. . 9\\n'" };
  const page = await openClass(t, half, "--puzzle numbrix --partial");
  assert.equal(await page.text("#verdict"), "accepted");
  assert.deepEqual(await page.texts("#picture .number"), ["1", "2", "5", "6", "9"]);

  const claims = { ada: "echo no way", bob: "echo 1 2 3" };
  const claimed = await openClass(t, claims, "--piece queens --board 3 --no-solution 'no way'");
  assert.equal(await claimed.text("#tally"), "1 of 2 files accepted");

  const tries = { ada: "echo queens 4 0,1,2,3; echo queens 4 1,3,0,2", bob: "echo queens 1 0" };
  const tried = await openClass(t, tries, "--any");
  assert.equal(await tried.text("#tally"), "2 of 2 files accepted");
});
