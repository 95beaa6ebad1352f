// Freezes the replies of the cases that have none yet. It never changes a frozen one.
import { appendFileSync } from "node:fs";
import { callReplies, loadModule } from "./calls.mjs";
import { commandReplies } from "./commands.mjs";
import { freeze, frozenFile, readFrozen } from "./frozen.mjs";

function capture(file, replies) {
  const frozen = readFrozen(file);
  for (const { name, reply, free } of replies) {
    if (frozen.has(name)) continue;
    appendFileSync(frozenFile(file), `${JSON.stringify([name, freeze(reply, free)])}\n`);
    console.log(`Frozen: ${name}`);
  }
}

capture("commands", commandReplies());
capture("calls", callReplies(await loadModule()));
