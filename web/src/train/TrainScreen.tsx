// #/train: the daily game, the drills, the analysis, and a player's progress.
import "style:train";
import { useMemo } from "preact/hooks";
import { type GivenRules, openMoment } from "../analysis/address";
import { RulesSelect } from "../analysis/RulesSelect";
import { call } from "../core/client";
import { useWorkerCall } from "../core/use-worker-call";
import { training } from "../games/training";
import { today } from "../shell/format";
import { useTitle } from "../shell/hooks";
import { href } from "../shell/router";
import { useStore } from "../shell/store";
import { Banner } from "../ui/Banner";
import { WorkerStatus } from "../ui/WorkerStatus";
import { Daily } from "./Daily";
import { Drills, MISTAKES } from "./Drills";
import { text } from "./messages";
import { trainee, trainingRules, useOwnGames, useTrainingRules } from "./own-games";
import { Progress } from "./Progress";

export const TrainScreen = ({ path: [theme] }: { path: string[] }) =>
  theme ? <Drills key={theme} theme={theme} /> : <Doors />;

function Doors() {
  useTitle(text().title);
  const rules = useTrainingRules();
  const { solved, tried } = useStore(training);
  const progress = useWorkerCall("progress", useOwnGames());
  const { name, people = [] } = progress.reply ?? {};
  return (
    <>
      <Banner title={text().title} facts={[tried > 0 ? text().tally(solved, tried) : ""]} />
      <div class="page train">
        <div class="tiles">
          <Daily rules={rules} name={name} />
          <DrillDoors rules={rules} />
          <section class="panel">
            <h2>{text().analysis}</h2>
            <p class="soft">{text().aboutAnalysis}</p>
            <button
              type="button"
              class="button"
              data-testid="open-analysis"
              onClick={() => openMoment({ rules })}
            >
              {text().openAnalysis}
            </button>
          </section>
        </div>
        <div class="row train-choices">
          <RulesSelect chosen={rules} choose={trainingRules.set} />
          {people.length > 1 && (
            <label class="field">
              <span class="eyebrow">{text().player}</span>
              <select
                class="input"
                value={name}
                data-testid="trainee"
                onChange={({ currentTarget }) => trainee.set(currentTarget.value)}
              >
                {people.map((person) => (
                  <option key={person}>{person}</option>
                ))}
              </select>
            </label>
          )}
        </div>
        <section class="stack">
          <h2>{text().progress}</h2>
          <WorkerStatus outcome={progress} />
          {progress.reply && <Progress report={progress.reply} />}
        </section>
      </div>
    </>
  );
}

function DrillDoors({ rules }: { rules: GivenRules }) {
  const games = useOwnGames();
  const kept = useStore(training);
  const request = useMemo(() => ({ ...games, training: kept, today: today() }), [games, kept]);
  const { count = 0 } = useWorkerCall("dueDrill", request).reply ?? {};
  return (
    <section class="panel">
      <h2>{text().drills}</h2>
      <a class="button" href={href(["train", MISTAKES])} data-testid="drill-mistakes">
        {count > 0 ? text().due(count) : text().mistakes}
      </a>
      <p class="eyebrow">{text().byTheme}</p>
      <div class="puzzle-boxes">
        {call("themes", { rules }).map(({ id, label }) => (
          <a key={id} class="button" href={href(["train", id])} data-testid={`drill-${id}`}>
            {label}
          </a>
        ))}
      </div>
    </section>
  );
}
