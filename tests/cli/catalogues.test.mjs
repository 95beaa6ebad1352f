// The build's checks of the catalogues, tried on a small project, and the typography of ours.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, root } from "./support/yams.mjs";

const run = (command, ...args) => spawnSync(command, args, { encoding: "utf8" });

const header = (forms) =>
  `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: ${forms};\\n"\n\n`;
const FRENCH = `${header("nplurals=2; plural=(n > 1)")}msgid "Keep {0}"
msgstr "Garder {0}"

msgid "{0} game"
msgid_plural "{0} games"
msgstr[0] "{0} partie"
msgstr[1] "{0} parties"
`;

/** Compiles these catalogues, for a core that says one text and a page that says another. */
function compile(catalogues) {
  const project = newFolder();
  const folder = join(project, "core/text/po");
  const filter = (path) => !path.endsWith(".po");
  cpSync(join(root, "core/text/po"), folder, { recursive: true, filter });
  for (const [id, text] of Object.entries(catalogues)) writeFileSync(`${folder}/${id}.po`, text);
  writeFileSync(join(project, "core/a.cpp"), 'constexpr Phrase kKeep = tr("Keep {0}");\n');
  mkdirSync(join(project, "web/src"), { recursive: true });
  writeFileSync(join(project, "web/src/messages.ts"), 'plural("{0} game", "{0} games", 1);\n');

  const out = join(project, "out");
  const result = run("cmake", `-DOUT=${out}`, "-P", join(folder, "compile.cmake"));
  if (result.status !== 0) return result;
  const table = join(root, "core/text/translations.cpp");
  return { ...run("c++", "-std=c++20", "-fsyntax-only", `-I${root}`, `-I${out}`, table), out };
}

test("a new catalogue is all that a language needs", () => {
  const czech = FRENCH.replace(
    "nplurals=2; plural=(n > 1)",
    "nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2",
  ).replace(/msgstr\[0\].*/s, 'msgstr[0] "hra"\nmsgstr[1] "{0} hry"\nmsgstr[2] "{0} her"\n');
  const { status, stderr, out } = compile({ cs: czech, fr: FRENCH });
  assert.equal(status, 0, stderr);
  assert.match(readFileSync(join(out, "languages.inc"), "utf8"), /^\{"fr".*\n\{"cs".*n<=4/);
  const page = JSON.parse(readFileSync(join(out, "catalogues.js"), "utf8").match(/\{.*\}/)[0]);
  assert.deepEqual(page.cs.texts["|{0} game"], ["hra", "{0} hry", "{0} her"]);
});

for (const [fault, catalogue, message] of [
  ["a missing entry", FRENCH.replace('msgid "Keep {0}"', 'msgid "Other"'), /a\.cpp|all\.pot/],
  ["an empty translation", FRENCH.replace("Garder {0}", ""), /untranslated/],
  ["a wrong placeholder", FRENCH.replace("Garder {0}", "Garder {1}"), /Garder \{1\}/],
  ["a stray brace", FRENCH.replace("{0} parties", "{0 parties"), /\{0 parties/],
]) {
  test(`${fault} fails the build`, () => {
    const { status, stderr } = compile({ fr: catalogue });
    assert.notEqual(status, 0);
    assert.match(stderr, message);
  });
}

test("our texts have one apostrophe, and French marks do not start a line", () => {
  const lines = readFileSync(join(root, "core/text/po/fr.po"), "utf8")
    .replaceAll('"\n"', "")
    .replace("Identifiant de la partie : ", "")
    .split("\n");
  const found = (start, fault) => lines.filter((line) => start.test(line) && fault.test(line));
  assert.deepEqual(found(/^msg/, /'/), []);
  assert.deepEqual(found(/^msgstr/, / [:;!?»](?=[\s".,]|\\n)|« /), []);
  assert.ok(found(/^msgstr/, /\u00A0:/).length > 100);
});
