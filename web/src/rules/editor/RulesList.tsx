// #/rules: one's own rules, and the presets to start from.
import { useState } from "preact/hooks";
import { announce } from "../../shell/announce";
import { download } from "../../shell/download";
import { href } from "../../shell/router";
import { IconButton } from "../../ui/IconButton";
import { Question } from "../../ui/Question";
import { text as rulesText } from "../messages";
import { type OwnRules, ownRules, readOwnRules, writeOwnRules } from "../own-rules";
import { parts } from "./core";
import { text } from "./messages";
import { OpenFile } from "./OpenFile";
import { Screen } from "./Screen";

export function RulesList() {
  const own = ownRules();
  return (
    <Screen title={rulesText().title} fact={text().lead}>
      {own.length > 0 && (
        <section class="stack">
          <h2>{text().yours}</h2>
          <ul class="saved-games">
            {own.map((rules) => (
              <OwnRow key={rules.id} {...rules} />
            ))}
          </ul>
          <small>{text().whereKept}</small>
        </section>
      )}
      <section class="stack">
        <h2>{text().startFrom}</h2>
        <ul class="tiles presets">
          {parts().presets.map(({ id, label, summary }) => (
            <li key={id} class="saved-game">
              <a class="overview" href={href(["rules", id])} data-testid={`preset-${id}`}>
                <strong>{label}</strong>
                <small>{summary}</small>
              </a>
            </li>
          ))}
        </ul>
      </section>
      <section class="stack">
        <h2>{text().fromOthers}</h2>
        <div class="row">
          <OpenFile />
        </div>
        <small>{text().dropHelp}</small>
      </section>
    </Screen>
  );
}

function OwnRow({ id, label, sheet }: OwnRules) {
  const [asking, setAsking] = useState(false);
  const name = sheet ? label : text().damaged;
  const remove = () => {
    document.querySelector("main")?.focus({ preventScroll: true });
    writeOwnRules(id, null);
    announce(text().removed(name));
  };
  return (
    <li class="saved-game" data-testid="own-rules">
      <a class="overview" href={href(["rules", id])}>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <small>{sheet?.summary}</small>
      </a>
      <IconButton
        icon="download"
        label={text().downloadOne(name)}
        testId="download-rules"
        onClick={() => download(name, "json", readOwnRules(id) ?? "")}
      />
      <IconButton
        icon="bin"
        label={text().deleteOne(name)}
        testId="delete-rules"
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Question
          yes={text().delete}
          no={text().cancel}
          cautious
          answer={(yes) => (yes ? remove() : setAsking(false))}
        >
          {text().sure}
        </Question>
      )}
    </li>
  );
}
