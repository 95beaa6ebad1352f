// Safari's engine: WebKitGTK on a virtual display, through plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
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

function newHome() {
  const home = newFolder();
  const folder = join(home, ".config/gtk-3.0");
  mkdirSync(folder, { recursive: true });
  // Reduced motion, since the virtual display is drawn without a graphics card.
  writeFileSync(join(folder, "settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  // Lets the toolbar shrink. Otherwise no window is narrower than 447 px.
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

/** Returns its name, for DISPLAY. */
async function startDisplay(start) {
  const args = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"];
  const { stdout } = start("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  // The whole line: Xvfb ends it with a second write, and stops if that one fails.
  for await (const number of createInterface({ input: stdout })) return `:${number}`;
  throw new Error("Xvfb did not start");
}

async function request(url, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  const signal = AbortSignal.timeout(120_000);
  const reply = await fetch(url, { method, headers, signal, body: JSON.stringify(body) });
  const { value } = await reply.json();
  if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** Returns its address. */
async function startSession(start) {
  const DISPLAY = await startDisplay(start);
  const port = await freePort();
  const env = environment(newHome(), { DISPLAY, NO_AT_BRIDGE: "1" });
  start("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  await until(
    () => request(`${address}/status`).catch(() => null),
    () => "WebKitWebDriver",
  );
  const { sessionId } = await request(`${address}/session`, { capabilities: {} });
  return `${address}/session/${sessionId}`;
}

/** Leaves no program running once it is closed, or if it fails. */
async function connect() {
  const programs = [];
  const start = (name, args, options) => {
    programs.push(spawn(findProgram(name), args, options));
    return programs.at(-1);
  };
  const stop = () => {
    for (const program of programs) program.kill();
  };
  try {
    const session = await startSession(start);
    return {
      send: (command, body) => request(`${session}/${command}`, body),
      close: () => request(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Returns the driver that tab.mjs describes. */
export async function launchWebKit() {
  const { send, close } = await connect();
  const evaluate = (action, ...args) =>
    send("execute/sync", { script: `return (${action})(...arguments)`, args });
  const perform = (type, ...actions) => send("actions", { actions: [{ type, id: type, actions }] });
  return {
    async resize({ width, height }) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await send("window/rect", { width, height: height + toolbar });
      await until(async () => (await evaluate(() => innerWidth)) === width);
    },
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
