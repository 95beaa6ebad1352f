// Safari's engine: WebKitGTK on a virtual display, through plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { until } from "../../cli/support/until.mjs";
import { environment, newFolder } from "../../cli/support/yams.mjs";
import { findProgram } from "../support/programs.mjs";

/** WebDriver's codes for the keys that are not characters. */
const KEYS = {
  Enter: "\uE007",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** A home whose theme lets the toolbar shrink. Otherwise no window is narrower than 447 px. */
function homeForNarrowWindows() {
  const home = newFolder();
  const folder = join(home, ".config/gtk-3.0");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "gtk.css"), "* {min-width:0;padding:0;margin:0;border-width:0}");
  return home;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program that ends with the tests at the latest, along with those that it starts. */
function startProgram(name, args, options) {
  const child = spawn(findProgram(name), args, { ...options, detached: true });
  const stop = () => {
    process.off("exit", stop);
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
  };
  process.on("exit", stop);
  child.unref();
  return { child, stop };
}

async function startDisplay() {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"];
  const { child, stop } = startProgram("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  for await (const number of child.stdout) return { name: `:${parseInt(number, 10)}`, stop };
  throw new Error("Xvfb did not start");
}

async function request(url, body, method = body ? "POST" : "GET") {
  const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function startSession() {
  const display = await startDisplay();
  const port = await freePort();
  const env = environment(homeForNarrowWindows(), { DISPLAY: display.name, NO_AT_BRIDGE: "1" });
  const driver = startProgram("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  await until(
    () => request(`${address}/status`).catch(() => null),
    () => "WebKitWebDriver",
  );
  const { sessionId } = await request(`${address}/session`, { capabilities: {} });
  const session = `${address}/session/${sessionId}`;
  return {
    send: (command, body) => request(`${session}/${command}`, body),
    async close() {
      await request(session, undefined, "DELETE");
      driver.stop();
      display.stop();
    },
  };
}

/** Returns the driver that tab.mjs describes. */
export async function launchWebKit({ width, height }) {
  const { send, close } = await startSession();
  const evaluate = (action, ...args) =>
    send("execute/sync", { script: `return (${action})(...arguments)`, args });
  const perform = (type, ...actions) => send("actions", { actions: [{ type, id: type, actions }] });
  const toolbar = await evaluate(() => outerHeight - innerHeight);
  await send("window/rect", { width, height: height + toolbar });
  return {
    goto: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    evaluate,
    clickAt: (x, y) =>
      perform(
        "pointer",
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    press: (key) =>
      perform("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }))),
    async upload(selector, path) {
      const found = await send("element", { using: "css selector", value: selector });
      await send(`element/${Object.values(found)[0]}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send("screenshot"), "base64"),
    close,
  };
}
