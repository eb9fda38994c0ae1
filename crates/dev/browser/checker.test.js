// What the viewer makes of pasted text and of files. It must be what validate makes of them.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import test from "node:test";
import { ROOT, SCRATCH, sh, show } from "./harness.js";

const GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
/** Folders of other people's answers, which are not ours to ship. */
const MORE_ANSWERS = process.env.MORE_ANSWERS?.split(delimiter) ?? [];
/** Fewer than a page takes. */
const ROWS_AT_ONCE = 5000;

const openChecker = (t) => show(t, "render --to html");

function report(names, flags) {
  const table = sh(`validate --report ${flags} ${names.join(" ")} 2> /dev/null`, {
    codes: [0, 1, 2],
  });
  const cells = (row) => row.split("\t").map((cell) => cell.replace(/^'(?=[-=+@"])/, ""));
  return table.trimEnd().split("\n").slice(1).map(cells);
}

/** Checks that the page has the rows of `validate --report` for files of the scratch folder. */
async function compare(page, names, flags = "") {
  const expected = report(names, flags);
  if (expected.length > ROWS_AT_ONCE && names.length > 1) {
    await compare(page, names.slice(0, names.length / 2), flags);
    return compare(page, names.slice(names.length / 2), flags);
  }
  await page.evaluate(() => (document.getElementById("files").value = ""));
  const rows = await page.chooseFiles(names.map((name) => join(SCRATCH, name)));
  for (const [index, [file, line, , , verdict, accepted, reading, fault]] of expected.entries()) {
    const { about, badge, detail } = rows[index];
    const [place, , ...rest] = about.split(" · ");
    const isUnreadable = verdict === "unreadable";
    assert.deepEqual(
      [place, badge, rest, accepted === "yes" ? "-" : detail],
      [
        line === "-" ? file : `${file}:${line}`,
        isUnreadable ? verdict : { yes: "accepted", no: "rejected" }[accepted],
        isUnreadable ? [] : [verdict, `read as ${reading}`],
        fault,
      ],
    );
  }
  assert.equal(rows.length, expected.length);
}

/** Copies every file below the folders into the scratch folder, and gives their names there. */
function gather(folders) {
  const below = (folder) => readdirSync(folder, { recursive: true }).map((it) => join(folder, it));
  const files = folders.flatMap(below).filter((path) => statSync(path).isFile());
  return files.map((path, index) => {
    const name = `${index}-${basename(path).replace(/[^\w.-]/g, "_")}`;
    copyFileSync(path, join(SCRATCH, name));
    return name;
  });
}

test("every file of testdata has the verdict, the fault and the reading of validate", async (t) => {
  const page = await openChecker(t);
  const names = gather([join(ROOT, "testdata"), ...MORE_ANSWERS]);
  t.diagnostic(`${names.length} files`);
  assert.ok(names.length > 100);
  await compare(page, names);
  await page.fill("#piece", "knight");
  await page.fill("#size", "8");
  await compare(page, names, "--piece knight --board 8");
});

test("so have other encodings, spoilt rows and lines, and what is no text", async (t) => {
  const page = await openChecker(t);
  const utf16 = Buffer.from(`\ufeffRésumé\r\n${GRID}`, "utf16le");
  const files = {
    little: utf16,
    big: Buffer.from(utf16).swap16(),
    marked: `\ufeff${GRID}`,
    latin: Buffer.from(`Résumé\n${GRID}`, "latin1"),
    binary: Buffer.from([0, 1, 2, 255]),
    empty: "",
    huge: "path 10000x10000 knight 0,0 2\npath 99999x99999 king 0,0\nqueens 4294967297 0\n",
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(SCRATCH, name), bytes);
  sh(`gen-path -q --piece hop -n 3 > tours
    for fault in jump revisit off-board short; do
      gen-path spoil -q --fault $fault --seed 1 < tours
    done > spoilt
    (render --to csv tours spoilt; echo 0,0,4.12E+98; echo so far; echo 0,0,0129) > rows`);
  await compare(page, [...Object.keys(files), "spoilt", "rows"]);
});

test("a missing step is named, and the right steps keep their numbers", async (t) => {
  const page = await openChecker(t);
  const [row] = await page.paste(GRID.replace("5", "."));
  assert.match(row.detail, /step 5 is missing/);
  await page.click("#numbers");
  const [twelve, wrong] = [await page.box("#picture .end"), await page.box("#picture .wrong")];
  assert.ok(wrong.x > twelve.x && Math.abs(wrong.y - twelve.y) < 5);
});

test("a nested list and a boxed grid under a title are tours", async (t) => {
  const page = await openChecker(t);
  const rule = "+----+----+----+----+";
  const rows = GRID.trim()
    .split("\n")
    .map((row) => row.split(" "));
  const boxed = rows.map((row) => `|${row.map((cell) => cell.padStart(3)).join(" |")} |\n${rule}`);
  for (const text of [
    JSON.stringify(rows.map((row) => row.map(Number))),
    ["My tour", rule, ...boxed].join("\n"),
  ]) {
    const found = await page.paste(text);
    assert.deepEqual(
      found.map(({ name, badge }) => [name, badge]),
      [["4x3 knight", "accepted"]],
    );
  }
});

test("a grid that counts from 0 has its fault as the student wrote it", async (t) => {
  const page = await openChecker(t);
  await page.paste("0 3 6 9\n11 5 1 4\n2 8 10 7");
  assert.match(await page.text("#detail"), /^step 5 at r2c2 /);
  assert.equal(await page.text("#excerpt mark"), "5");
  await page.click("#to-fault");
  assert.equal(await page.text("#status"), "Step 5 of 11: r2c2");
});

test("an edit leaves no stale verdict, and a reload keeps the paste", async (t) => {
  const page = await openChecker(t);
  await page.paste(GRID);
  await page.edit("#text", "2 3 1 4");
  assert.notEqual(await page.text("#verdict"), "accepted");
  await page.settle();
  assert.equal(await page.text("#verdict"), "rejected");
  await page.reload();
  assert.deepEqual(
    [await page.value("#text"), await page.text("#verdict")],
    ["2 3 1 4", "rejected"],
  );
  await page.fill("#piece", "bishop");
  assert.match(await page.text("#paste-notice"), /^Piece: .*bishop/);
  assert.equal(await page.count("#list li"), 0);
});

test("files that are dropped on the page are checked", async (t) => {
  const page = await openChecker(t);
  await page.evaluate((grid) => {
    const drop = new Event("drop", { bubbles: true, cancelable: true });
    drop.dataTransfer = { files: [new File([grid], "ada.txt"), new File([""], "<b>bob")] };
    document.body.dispatchEvent(drop);
  }, GRID);
  await page.settle();
  assert.deepEqual(await page.texts("#list .name"), ["ada.txt", "<b>bob"]);
  assert.equal(await page.text("#tally"), "1 of 2 files accepted");
});

test("a paste or a file past the limit is refused unread", async (t) => {
  const page = await openChecker(t);
  const isRefused = await page.evaluate((grid) => {
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    paste.clipboardData = { getData: () => grid.repeat(1e6) };
    return !document.getElementById("text").dispatchEvent(paste);
  }, GRID);
  assert.ok(isRefused);
  assert.match(await page.text("#paste-notice"), /past the limit of 2 MB/);
  writeFileSync(join(SCRATCH, "large"), GRID.repeat(1e5));
  const [row] = await page.chooseFiles([join(SCRATCH, "large")]);
  assert.match(row.detail, /past the limit of 2 MB/);
});
