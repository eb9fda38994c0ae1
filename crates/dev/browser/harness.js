// Runs the tools on $PATH, and opens what they write in the browser that $ENGINE names: chromium,
// the default, firefox or webkit. $CHROMIUM and $FIREFOX say where those are, if not on $PATH.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { Page } from "./page.js";
import { launchWebKit } from "./webkit.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SCRATCH = mkdtempSync(join(tmpdir(), "rudrata-browser-"));
export const ENGINE = process.env.ENGINE || "chromium";
/** For a test that needs what only Chromium's protocol has. */
export const CHROMIUM_ONLY = { skip: ENGINE !== "chromium" && "needs Chromium" };
export const NOT_IN_WEBKIT = { skip: ENGINE === "webkit" && "needs more than WebDriver" };

/** The smallest phone, without its browser's bars. */
export const PHONE = { width: 320, height: 454, hasTouch: true, isMobile: ENGINE === "chromium" };
const DESK = { width: 1280, height: 800 };

/** The stdout of a script, which must end with one of `codes`. */
export function sh(script, { input = "", codes = [0] } = {}) {
  const options = { cwd: SCRATCH, input, encoding: "utf8", maxBuffer: 1 << 30 };
  const { status, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", script], options);
  assert.ok(codes.includes(status), `${script}\nended with ${status}:\n${stderr}`);
  return stdout;
}

/** A command that prints these lines. */
export function printed(lines) {
  return `printf '%s\\n' ${lines.map((line) => `'${line}'`).join(" ")}`;
}

function launch() {
  const find = (...names) => sh(names.map((name) => `command -v ${name}`).join(" || ")).trim();
  if (ENGINE === "webkit") return launchWebKit();
  if (ENGINE === "firefox") {
    const executablePath = process.env.FIREFOX || find("firefox-esr", "firefox");
    return puppeteer.launch({ browser: "firefox", executablePath });
  }
  assert.equal(ENGINE, "chromium");
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM || find("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...asRoot],
  });
}

const browser = await launch();

after(async () => {
  await browser.close();
  rmSync(SCRATCH, { recursive: true });
});

/**
 * Opens what `script` writes, with nothing in the browser's storage. The test fails if the page
 * logs an error or asks for anything.
 */
export async function show(test, script, { name = "page.html", viewport = DESK, before } = {}) {
  const file = join(SCRATCH, name);
  writeFileSync(file, sh(script));
  const context = await browser.createBrowserContext();
  const tab = await context.newPage();
  const troubles = [];
  tab.on("pageerror", (error) => troubles.push(error.stack));
  tab.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  tab.on(
    "request",
    (request) => /^(https?|wss?):/.test(request.url()) && troubles.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  await tab.setViewport(viewport);
  if (before) await tab.evaluateOnNewDocument(before);
  const page = new Page(tab);
  await page.goTo(pathToFileURL(file).href);
  return page;
}
