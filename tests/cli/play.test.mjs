// The plain console.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { inOrder, lines, play, reportOn, TWO, turnsOf } from "./support/games.mjs";
import { serverFor } from "./support/server.mjs";
import { newFolder, yams } from "./support/yams.mjs";

const REAL = ["--players", "Léa", "--dice", "manual"];
const namesIn = (record) => record.players.map((player) => player.pseudo);
const turn = (dice, box) => [`dice ${dice}`, `score ${box}`];

for (const [rules, rounds] of Object.entries({ yams: 13, yahtzee: 13, yatzy: 15 })) {
  test(`a whole game of ${rules} verifies, and ends on its ranking and its file`, () => {
    const { status, stdout, stderr, record, path } = play(
      [...TWO, "--rules", rules],
      inOrder(rounds),
    );
    assert.deepEqual([status, stderr], [0, ""]);
    const report = reportOn(path);
    assert.deepEqual([report.verdict, report.finished, report.findings], ["valid", true, []]);
    assert.equal(record.rounds.length, rounds);
    const [first, second] = report.players.sort((a, b) => b.total - a.total);
    assert.match(
      stdout,
      new RegExp(`1\\. ${first.pseudo} +${first.total}\\n 2\\. ${second.pseudo}`),
    );
    assert.ok(stdout.includes(`${first.pseudo} wins with ${first.total} points.`));
    assert.match(stdout, /browser: +yams open game\.json/);
  });
}

test("each turn recaps every card, and says what the dice would score", () => {
  const { stdout } = play(TWO, ["score petite"]);
  assert.match(
    stdout,
    /Dice: 2 2 3 4 5 \(2 rolls left\)\n +Points: Twos = 4, .*Small straight = 30/,
  );
  assert.match(
    stdout,
    /Small straight +30 +-\n[\s\S]*Total +30 +0\n\nRound 1 of 13: Basile to play/,
  );
  assert.match(stdout, /Bonus: 63 more/);
});

test("keep takes faces with or without spaces, and alone rolls all five", () => {
  const { record } = play(TWO, ["keep 2 2 5", "keep", "score chance"]);
  assert.deepEqual(
    turnsOf(record)[0].rolls.map((roll) => roll.keep),
    [[2, 2, 5], [], undefined],
  );
  assert.deepEqual(play(TWO, ["keep 522", "keep -", "score chance"]).record.rounds, record.rounds);
});

test("French words, capitals, Windows line ends and a byte order mark mean the same", () => {
  const english = play(TWO, ["keep 22", "score nombre2", "undo", "score carre"]);
  const french = play(TWO, [
    "\uFEFFGARDER 2,2\r",
    "",
    "marquer Nombre de 2\r",
    "annuler",
    " marquer Carré ",
  ]);
  assert.equal(french.stderr, "");
  assert.deepEqual(french.record.rounds, english.record.rounds);
});

test("the game speaks French", () => {
  const { stdout, stderr } = play(TWO, ["marquer", "conseil", "aide", ...inOrder(13)], {
    env: { LANG: "fr_FR.UTF-8" },
  });
  assert.match(stderr, /^Précisez la case/);
  for (const words of [
    "Tour 1 sur 13\u00A0: Léa joue.",
    "Meilleurs coups",
    "garder 3 3 5",
    "gagne avec",
  ]) {
    assert.ok(stdout.includes(words), words);
  }
  assert.doesNotMatch(stdout, /\b(the|roll|Round|Dice|wins)\b/);
});

for (const [what, args, before, command, reason] of [
  ["a wrong command", TWO, [], "dance", /no command "dance"/],
  ["score with no box", TWO, [], "score", /Name a box/],
  ["an unknown box", TWO, [], "score 14", /no box "14"/],
  ["a box of other rules", TWO, [], "score paire", /no box "paire"/],
  ["a filled box", TWO, inOrder(1), "score nombre1", /already filled/],
  ["a fourth roll", TWO, ["keep", "keep"], "keep", /No rolls left/],
  ["dice that are not there", TWO, [], "keep 222", /not on the table/],
  ["a seventh face", TWO, [], "keep 7", /from 1 to 6/],
  ["six dice", TWO, [], "keep 223455", /up to five/],
  ["keeping all five", TWO, [], "keep 22345", /All five dice are kept/],
  ["undo at the start", TWO, [], "undo", /nothing to undo/],
  ["undo with a count", TWO, inOrder(1), "undo 2", /takes nothing after it/],
  ["choosing seeded dice", TWO, [], "dice 66666", /rolls its own dice/],
  ["four real dice", REAL, [], "dice 1234", /five dice/],
  ["scoring before real dice", REAL, [], "score chance", /no dice yet/],
  ["a hint before real dice", REAL, [], "hint", /no dice yet/],
  ["rolling real dice", REAL, ["dice 12345"], "keep 12", /real dice/],
  ["an endless line", TWO, [], "x".repeat(3_000_000), /no command "x{29}…"/],
]) {
  test(`${what} gets a one-line reason, changes nothing, and the turn goes on`, () => {
    const after = [...(args === REAL ? ["dice 12345"] : []), "score chance"];
    const refused = play(args, [...before, command, ...after]);
    assert.equal(refused.status, 0);
    assert.match(refused.stderr, /^[^\n]+\n$/);
    assert.match(refused.stderr, reason);
    assert.equal(refused.stdout, play(args, [...before, ...after]).stdout);
    assert.equal(turnsOf(refused.record).at(-1).challenge, "chance");
  });
}

test("quit and the end of input both save, exit 0 and say how to go on", () => {
  for (const commands of [["keep 22"], ["keep 22", "quit", "score chance"]]) {
    const { status, stdout, record } = play(TWO, commands);
    assert.deepEqual([status, record.pending.rolls.length, turnsOf(record)], [0, 2, []]);
    assert.match(stdout, /yams --resume game\.json/);
  }
});

test("undo brings back the same dice, and the same rolls after them", () => {
  const straight = play(TWO, ["keep 22", "keep", "score chance"]);
  const undone = play(TWO, [
    "keep 22",
    "score 1",
    "keep",
    "undo",
    "keep",
    "score 2",
    "undo",
    "score chance",
  ]);
  assert.deepEqual(undone.record.rounds, straight.record.rounds);
  assert.deepEqual(undone.record.pending, straight.record.pending);
});

test("real dice are scored, can be entered again, and leave no seed", () => {
  const { record, path } = play(REAL, ["dice 11111", ...turn("3 3 3 4 5", "brelan")]);
  assert.deepEqual(turnsOf(record), [
    { id_player: 1, dice: [3, 3, 3, 4, 5], challenge: "brelan", score: 9 },
  ]);
  assert.equal(record.parameters.seed, undefined);
  assert.equal(reportOn(path).verdict, "valid");
});

test("the bonus is announced once, at 63, and counts in the total", () => {
  const upper = ["66666", "55555", "44123", "33312"].flatMap((dice) => turn(dice, dice[0]));
  const { stdout } = play(REAL, upper);
  assert.match(stdout, /scores 8 in Fours\. Bonus: 35!\n[\s\S]*Total +98\n/);
  assert.equal(stdout.match(/35!/g).length, 1);
});

test("a joker is forced into its box, and earns its extra", () => {
  const { stdout, stderr, record } = play(
    [...REAL, "--rules", "yahtzee"],
    [...turn("66666", "yahtzee"), ...turn("44444", "full"), "score fours"],
  );
  assert.match(stderr, /^Joker/);
  assert.match(stdout, /scores 20 in Fours\. Extra: 100!/);
  assert.equal(turnsOf(record)[1].extra, 100);
});

test("equal totals are a tie", () => {
  const commands = inOrder(13).flatMap((score) => ["dice 12345", score]);
  const { stdout } = play(["--players", "Léa,Basile", "--dice", "manual"], commands);
  assert.match(stdout, / 1\. Léa +100\n 1\. Basile +100\n\nLéa and Basile tie with 100 points/);
});

test("a hint is what advise says, in words that can be typed back", () => {
  const open =
    "nombre1,nombre2,nombre3,nombre4,nombre5,nombre6,brelan,carre,full,petite,grande,yams,chance";
  const advice = yams(["advise", "--open", open, "--dice", "22345", "--rerolls", "2", "--json"]);
  const [best, second] = JSON.parse(advice.stdout).options;
  const hint = play(TWO, ["hint"]).stdout.match(/points:\n +(.+?) +best\n +.+? +(-[\d.]+)\n/);
  assert.equal(hint[1].replaceAll(" ", "").toLowerCase(), best.action.replace(" ", ""));
  assert.equal(hint[2], (second.expected - best.expected).toFixed(2));
  assert.deepEqual(play(TWO, [hint[1]]).record.pending.rolls[0].keep, [2, 3, 4, 5]);
});

test("a bot shows what it keeps and takes, and undo goes back past its turn", () => {
  const args = ["--players", "Léa,bot:expert", "--seed", "1"];
  const { stdout, record } = play(args, ["score chance"]);
  assert.match(stdout, /Expert keeps 5 5 5\.\n[\s\S]*Expert scores 15 in Fives\./);
  assert.equal(record.players[1].bot, "expert");
  assert.deepEqual(turnsOf(play(args, ["score chance", "undo"]).record), []);
});

test("bots play a whole game among themselves", () => {
  const { record, path } = play(["--players", "bot:novice,bot:casual,bot:casual,bot:champion"]);
  assert.deepEqual(namesIn(record), ["Novice", "Casual", "Casual 2", "Champion"]);
  assert.deepEqual([reportOn(path).verdict, reportOn(path).finished], ["valid", true]);
});

test("names are stored and shown as typed", () => {
  const names = ['Jo "le dé"', "a\\b", "<b>{0}%s", "Zoé 🎲"];
  const { stdout, record } = play(["--players", names.join()]);
  assert.deepEqual(namesIn(record), names);
  for (const name of names) assert.ok(stdout.includes(name), name);
});

test("wide and combining scripts line up", () => {
  const { stdout } = play(["--players", "山田太郎,Zoe\u0301,Bob"]);
  assert.ok(stdout.includes(`${" ".repeat(15)}  山田太郎     Zoe\u0301     Bob\n`));
  assert.ok(stdout.includes(`${"Total".padEnd(15)}         0       0       0\n`));
});

test("control characters never reach the terminal", () => {
  const { stdout, stderr } = play(
    ["--players", "a\x1b[2Jb\x07\u009b\u202e,c\rd"],
    ["\x1b[31m", "score \x1b]0;x\x07", ...inOrder(13)],
  );
  assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
});

test("with no --players it asks how many, then who, with defaults", () => {
  const asked = play([], ["0", "many", "3", "Léa", "", "bot:wizard", "bot:novice", "score chance"]);
  assert.deepEqual(namesIn(asked.record), ["Léa", "Player 2", "Novice"]);
  assert.equal(turnsOf(asked.record).length, 1);
  assert.equal(asked.stderr.match(/1 to 16 players/g).length, 2);
  assert.match(asked.stderr, /no bot "wizard"/);
  assert.deepEqual(namesIn(play([], ["", "Léa", "Basile"]).record), ["Léa", "Basile"]);
});

test("a script that answers no question gets two players, and loses no command", () => {
  const { record } = play([], ["score chance", "score 1"]);
  assert.deepEqual(namesIn(record), ["Player 1", "Player 2"]);
  assert.deepEqual(
    turnsOf(record).map((played) => played.challenge),
    ["chance", "nombre1"],
  );
  assert.equal(play([]).record.players.length, 2);
});

test("with no --seed, each game has dice of its own", () => {
  const seed = () => play(["--players", "Léa"]).record.parameters.seed;
  assert.notEqual(seed(), seed());
});

for (const [args, reason] of [
  [["--players", ""], /1 to 16 players/],
  [["--players", "abcdefghijklmnopq".split("").join()], /1 to 16 players/],
  [["--players", "Léa,bot:wizard"], /no bot "wizard".*bot:champion/],
  [["--players", "x".repeat(2000)], /at most 1000/],
  [["--players", "Léa,bot:expert", "--dice", "manual"], /bot cannot roll real dice/],
  [["--dice", "manual", "--seed", "1"], /real dice have no seed/],
  [["--out", "-"], /name of a file/],
  [["--resume", "-"], /name of a file/],
  [["--resume", "/dev/null"], /name of a file/],
]) {
  test(`${args.join(" ").slice(0, 50)} is a wrong call, which leaves no file`, () => {
    const cwd = newFolder();
    const { status, stderr } = yams(args, { cwd, input: lines("quit") });
    assert.deepEqual([status, readdirSync(cwd)], [2, []]);
    assert.match(stderr, reason);
  });
}

test("with YAMS_SERVER set, the end offers the upload, which only a yes starts", async (t) => {
  const server = await serverFor(t);
  const env = { YAMS_SERVER: server.url };
  assert.doesNotMatch(play(TWO, inOrder(12), { env }).stdout, /Upload/);
  assert.match(play(TWO, inOrder(13), { env }).stdout, /Upload this game to .*\[y\/N\]\n$/);
  const { stdout, record } = play(TWO, [...inOrder(13), "y"], { env });
  const [, id] = stdout.match(/\?game=(\w+)/);
  assert.deepEqual((await server.send(`/api/games/${id}`)).json(), record);
});
