// As much of Puppeteer as the tests use, for WebKitGTK, which speaks only plain WebDriver. It needs
// a display, has one window, and knows no touch: its finger is the mouse.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const KEYS = {
  Backspace: "\ue003",
  Tab: "\ue004",
  Enter: "\ue006",
  Control: "\ue009",
  PageDown: "\ue00f",
  End: "\ue010",
  Home: "\ue011",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives what `attempt` does, once that is something. */
async function patiently(attempt, milliseconds) {
  for (const end = Date.now() + milliseconds; Date.now() < end; await sleep(20)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`gave up after ${milliseconds} ms`);
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await patiently(() => send("/status").catch(() => undefined), 10_000);
  const { sessionId } = await send("/session", { capabilities: {} });
  const command = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
  const newPage = async () => {
    await command("/url", { url: "about:blank" });
    return new Tab(command);
  };
  return {
    createBrowserContext: () => ({ newPage, close() {} }),
    async close() {
      await command("", undefined, "DELETE");
      driver.kill();
    },
  };
}

class Tab {
  #command;
  #viewport;

  constructor(command) {
    this.#command = command;
    const act = (type, ...actions) =>
      command("/actions", { actions: [{ id: type, type, actions }] });
    const to = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    this.mouse = { click: (x, y) => act("pointer", to(x, y), down, up) };
    this.touchscreen = {
      touchStart(x, y) {
        const stroke = [to(x, y), down];
        return {
          move: (...at) => stroke.push(to(...at)),
          end: () => act("pointer", ...stroke, up),
        };
      },
    };
    this.keyboard = {
      down: (key) => act("key", { type: "keyDown", value: KEYS[key] ?? key }),
      up: (key) => act("key", { type: "keyUp", value: KEYS[key] ?? key }),
    };
  }

  /** WebDriver tells of no errors and no requests. */
  on() {}

  viewport() {
    return this.#viewport;
  }

  /** The window has a least size, so the page may get more than it asks for. */
  async setViewport({ width, height }) {
    const bars = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.#command("/window/rect", { width: width + bars[0], height: height + bars[1] });
    this.#viewport = await this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  }

  /** All files share one storage, which is emptied first. */
  async goto(url) {
    await this.#command("/url", { url });
    await this.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
    await this.reload();
  }

  reload() {
    return this.#command("/refresh", {});
  }

  evaluate(run, ...args) {
    const script = typeof run === "string" ? `return ${run}` : `return (${run})(...arguments)`;
    return this.#command("/execute/sync", { script, args });
  }

  waitForFunction(isSo, { timeout }, ...values) {
    return patiently(() => this.evaluate(isSo, ...values), timeout);
  }

  #find(value) {
    return this.#command("/element", { using: "css selector", value });
  }

  async $eval(selector, run, ...values) {
    return this.evaluate(run, await this.#find(selector), ...values);
  }

  focus(selector) {
    return this.$eval(selector, (element) => element.focus());
  }

  async $(selector) {
    const [id] = Object.values(await this.#find(selector));
    const uploadFile = (...paths) =>
      this.#command(`/element/${id}/value`, { text: paths.join("\n") });
    return { uploadFile };
  }
}
