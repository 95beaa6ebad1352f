import type { Progress as Report, RulesProgress } from "@wasm/training";
import { decimal, longDate, shortDate, signed } from "../shell/format";
import { href } from "../shell/router";
import { Figures } from "../ui/Figures";
import { Icon } from "../ui/Icon";
import { LineChart } from "../ui/LineChart";
import { text } from "./messages";
import { trainingRules } from "./own-games";

export const Progress = ({ report: { name, byRules, notes } }: { report: Report }) => (
  <>
    {byRules.length === 0 && <p class="soft">{text().noProgress}</p>}
    {byRules.map((progress, index) => (
      <UnderRules key={index} name={name} progress={progress} />
    ))}
    {notes.map((note) => (
      <small key={note} data-testid="progress-note">
        {note}
      </small>
    ))}
  </>
);

function UnderRules({ name, progress }: { name: string; progress: RulesProgress }) {
  const { rules, label, games, luck, lost, levelLabel, standing, themes } = progress;
  const [first, ...later] = games.map(({ date }) => date);
  return (
    <div class="panel progress-panel" data-testid="progress">
      <h3>
        <bdi>{label}</bdi>
      </h3>
      <Figures
        figures={[
          [text().level, levelLabel],
          [text().lostLately, decimal(lost)],
          [text().luck, signed(luck)],
        ]}
      />
      <p class="soft">{standing}</p>
      <div class="columns">
        {later.length > 0 && (
          <div class="stack">
            <h4 class="eyebrow">{text().lostByGame}</h4>
            <LineChart
              label={text().lostByGame}
              series={[{ player: { id: 1, name }, values: games.map(({ lost }) => lost) }]}
              start={{ label: longDate(first ?? ""), tick: shortDate(first ?? "") }}
              steps={later.map((date) => ({ label: longDate(date), tick: shortDate(date) }))}
              format={(points) => decimal(points, 0)}
            />
          </div>
        )}
        {themes.length > 0 && (
          <div>
            <h4 class="eyebrow">{text().weakThemes}</h4>
            {themes.map(({ id, label, lost }) => (
              <a
                key={id}
                class="extreme"
                href={href(["train", id])}
                data-testid={`weak-${id}`}
                onClick={() => trainingRules.set(rules)}
              >
                <span>{label}</span>
                <strong>{decimal(lost)}</strong>
                <Icon name="next" />
              </a>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
