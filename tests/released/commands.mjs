// The frozen cases of the commands that print JSON. Add cases, and never change one.
import { join } from "node:path";
import { newFolder, root, yams } from "../cli/support/yams.mjs";

const records = (...names) =>
  names.map((name) => `fixtures/records/format-1-${name}.json`).join(" ");
const BAD = "released/inputs/wrong-score.json released/inputs/not-json.txt";

/** The words of a command line, and the keys of its reply whose values may change. */
const CASES = [
  [`verify ${records("yams", "yahtzee", "yatzy", "unfinished")}`],
  [`verify ${BAD} absent.json`],
  [`verify ${BAD} --lang fr`],
  ["solve --rules yahtzee"],
  ["advise --open nombre1,nombre6,full --upper 44 --dice 46666 --rerolls 1"],
  ["advise --rules yahtzee --extra --open full,chance --dice 44444 --rerolls 0"],
  ["review released/inputs/wrong-score.json"],
  [`stats ${records("yams", "yahtzee", "yatzy", "real-dice")} released/inputs/not-json.txt`],
  ["simulate --players bot:novice,bot:casual,bot:expert --games 6 --seed 1"],
  [["2048", "slide", "--board", "8 8/0 2", "--dir", "left"]],
  [["2048", "hint", "--board", "2 4/0 0"]],
  [["2048", "hint", "--board", "2 4/4 2"]],
  ["2048 autoplay --seed 1 --nodes 100 --until 16", ["intervals", "mean_score", "moves"]],
];

/** Runs each case, and yields its name, its exit status and lines, and its free keys. */
export function* commandReplies() {
  for (const [line, free] of CASES) {
    const words = Array.isArray(line) ? line : line.split(" ");
    const options = { cwd: join(root, "tests"), env: { HOME: newFolder() } };
    const { status, stdout } = yams([...words, "--json"], options);
    const lines = stdout.split("\n").filter(Boolean);
    yield {
      name: words.join(" "),
      reply: { status, lines: lines.map((text) => JSON.parse(text)) },
      free,
    };
  }
}
