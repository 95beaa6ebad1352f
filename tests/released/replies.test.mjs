import assert from "node:assert/strict";
import { test } from "node:test";
import { callReplies, loadModule } from "./calls.mjs";
import { commandReplies } from "./commands.mjs";
import { differences, freeze, readFrozen } from "./frozen.mjs";

function assertKept(file, replies) {
  const frozen = readFrozen(file);
  const today = new Map([...replies].map(({ name, reply }) => [name, reply]));
  assert.deepEqual([...today.keys()].sort(), [...frozen.keys()].sort());
  const broken = [...frozen].flatMap(([name, reply]) =>
    differences(reply, today.get(name), `${name} `),
  );
  assert.deepEqual(broken, []);
}

test("each command prints the JSON that was released", () =>
  assertKept("commands", commandReplies()));

test("each call of the module gives the reply that was released", async () =>
  assertKept("calls", callReplies(await loadModule())));

const RELEASED = {
  verdict: "valid",
  message: "Fine.",
  cost: 1.5,
  dice: [1, 2],
  winners: [],
  players: [{ id: 1 }, { id: 2 }],
};
const compare = (change) => differences(freeze(RELEASED), { ...RELEASED, ...change });

test("the comparison lets sentences change, and objects and lists grow", () => {
  const players = [{ id: 1, name: "Léa" }, { id: 3 }, { id: 2 }];
  assert.deepEqual(compare({ message: "Good.", cost: 1.5001, players, added: true }), []);
});

test("the comparison fails on a lost field, or another type, id, score or verdict", () => {
  for (const [change, expected] of [
    [{ message: undefined }, "/message: it is gone"],
    [{ message: null }, '/message: "<string>" became null'],
    [{ verdict: "invalid" }, '/verdict: "valid" became "invalid"'],
    [{ cost: 1.51 }, "/cost: 1.5 became 1.51"],
    [{ cost: "1.5" }, '/cost: 1.5 became "1.5"'],
    [{ dice: [1, 3] }, "/dice/1: 2 became 3"],
    [{ winners: [1] }, "/winners: [] became [1]"],
    [{ players: [{ id: 1 }, { id: 3 }] }, "/players/1/id: 2 became 3"],
    [{ players: [{ id: 2 }, { id: 1 }] }, "/players/1: it is gone"],
  ]) {
    assert.deepEqual(compare(change), [expected]);
  }
});
