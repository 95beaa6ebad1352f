// A real terminal for the full-screen games: the program runs in a tmux server of its own.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "./until.mjs";
import { environment, newFolder, program } from "./yams.mjs";

export { until };

// Notes the terminal's settings around the program, its process id and its exit status, then keeps
// the terminal open. The trap lets the shell outlive a Ctrl-C, without the program ignoring it.
const WRAPPER = `
  notes=$1; shift
  trap : INT QUIT
  ulimit -c 0
  stty -g > "$notes/before"
  sh -c 'echo $$ > "$0/pid"; exec "$@"' "$notes" "$@"
  status=$?
  stty -g > "$notes/after"
  echo $status > "$notes/status"
  exec sleep 600`;

/** Starts `yams` with these arguments. The terminal closes when the test `t` ends. */
export function openTerminal(
  t,
  args,
  { cwd = newFolder(), env = {}, width = 80, height = 24 } = {},
) {
  const notes = newFolder();
  const server = ["-u", "-S", join(notes, "tmux"), "-f", join(notes, "conf")];
  const options = { cwd, env: environment(cwd), encoding: "utf8" };
  const tmux = (...words) => execFileSync("tmux", [...server, ...words], options);
  const note = (name) =>
    existsSync(join(notes, name)) ? readFileSync(join(notes, name), "utf8") : "";
  const variables = Object.entries({ TERM: "screen-256color", ...env }).map((pair) =>
    pair.join("="),
  );

  writeFileSync(join(notes, "conf"), "set -g status off\n");
  const command = ["sh", "-c", WRAPPER, "sh", notes, "env", ...variables, program, ...args];
  tmux("new-session", "-d", "-x", `${width}`, "-y", `${height}`, "-c", cwd, ...command);
  const close = () => void spawnSync("tmux", [...server, "kill-server"], options);
  t.after(close);

  const terminal = {
    cwd,
    close,

    /** The screen's text; with `colours`, its escape sequences too. */
    screen: ({ colours = false } = {}) =>
      tmux("capture-pane", "-p", ...(colours ? ["-e", "-N"] : [])),

    /**
     * Waits until the screen matches a RegExp or holds a text, and returns the screen. The first
     * look may catch it half drawn, so the next one is returned where it still matches.
     */
    async shows(wanted) {
      const look = () => {
        const screen = terminal.screen();
        return (wanted instanceof RegExp ? wanted.test(screen) : screen.includes(wanted)) && screen;
      };
      const first = await until(look, () => `${wanted} on this screen:\n${terminal.screen()}`);
      return look() || first;
    },

    /** Keys by their tmux names: "Enter", "Space", "Up", "C-c", "q". */
    press: (...keys) => void tmux("send-keys", ...keys),

    type: (text) =>
      void tmux("send-keys", "-H", ...[...Buffer.from(text)].map((byte) => byte.toString(16))),

    /** What the terminal sends for a click. Columns and lines count from 0. */
    clickReport(x, y) {
      const sgr = tmux("display-message", "-p", "#{mouse_sgr_flag}").trim() === "1";
      const place = String.fromCharCode(33 + x, 33 + y);
      const report = `\x1b[<0;${x + 1};${y + 1}`;
      return sgr ? `${report}M${report}m` : `\x1b[M ${place}\x1b[M#${place}`;
    },

    clickAt: (x, y) => terminal.type(terminal.clickReport(x, y)),

    /** Clicks the first place where the text shows, on a line without wide characters. */
    async click(text) {
      const lines = (await terminal.shows(text)).split("\n");
      const y = lines.findIndex((line) => line.includes(text));
      terminal.clickAt(lines[y].indexOf(text), y);
    },

    /** Clicks each text in turn, a column further right each time, or two would be a double click. */
    async clickEach(...texts) {
      for (const [index, text] of texts.entries()) {
        const lines = (await terminal.shows(text)).split("\n");
        const y = lines.findLastIndex((line) => line.includes(text));
        terminal.clickAt(lines[y].lastIndexOf(text) + (text.length > 2 ? 2 * (index % 2) : 0), y);
      }
    },

    resize: (x, y) => void tmux("resize-window", "-x", `${x}`, "-y", `${y}`),

    pid: async () => Number(await until(() => note("pid"))),

    /** Waits for the program's end. A signal gives 128 plus its number. */
    exitStatus: async () =>
      Number(
        await until(
          () => note("status"),
          () => `the program to end:\n${terminal.screen()}`,
        ),
      ),

    /** Waits until the settings, the screen, the cursor and the mouse are as they were. */
    async restored() {
      await terminal.exitStatus();
      const modes = () =>
        tmux("display-message", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag}").trim();
      await until(
        () => note("after") === note("before") && modes() === "0 1 0",
        () => `the terminal to be restored: ${modes()}\n${note("before")}${note("after")}`,
      );
    },
  };
  return terminal;
}
