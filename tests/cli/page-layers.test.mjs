// The check of the page's imports finds what it is for.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { newFolder, root } from "./support/yams.mjs";

/** `imports` gives, for each file of a page, the one that it imports. */
function check(imports) {
  const sources = newFolder();
  for (const [file, imported] of Object.entries(imports)) {
    mkdirSync(dirname(join(sources, file)), { recursive: true });
    writeFileSync(join(sources, file), `import type {\n  Thing,\n} from "${imported}";\n`);
  }
  return spawnSync("sh", [join(root, ".ci/page-layers"), sources], { encoding: "utf8" });
}

test("imports that point down pass", () => {
  const { status, stderr } = check({
    "main.tsx": "./app/screens",
    "app/screens.tsx": "../record/views/Game",
    "record/views/Game.tsx": "../../ui/Die",
    "ui/Die.tsx": "./messages",
  });
  assert.deepEqual([status, stderr], [0, ""]);
});

const FAULTS = [
  ["an import that points up", { "ui/Die.tsx": "../play/Pad" }, /ui\/Die may not import play\/Pad/],
  ["one from a subfolder", { "record/views/A.tsx": "../../home/B" }, /may not import home\/B/],
  ["an import of the top", { "home/A.tsx": "../main" }, /home\/A may not import main/],
  ["a folder that is not listed", { "extras/a.ts": "../shell/store" }, /extras is not among/],
  ["a circle", { "ui/a.ts": "./b", "ui/b.ts": "./c", "ui/c.tsx": "./a" }, /ui\/b/],
  ["a circle through an index", { "ui/x/index.ts": "./a", "ui/x/a.ts": "." }, /ui\/x\/a/],
];

for (const [name, imports, message] of FAULTS) {
  test(`${name} fails`, () => {
    const { status, stderr } = check(imports);
    assert.equal(status, 1);
    assert.match(stderr, message);
  });
}
