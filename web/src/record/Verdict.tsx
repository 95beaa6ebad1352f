import type { Game, Round } from "@wasm/game";
import type { Finding, Report } from "@wasm/record";
import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { TurnLink } from "../ui/TurnLink";
import { text } from "./messages";

const LOOKS = {
  valid: { tone: "good", icon: "check" },
  invalid: { tone: "bad", icon: "cross" },
  unreadable: { tone: "bad", icon: "alert" },
} as const;

const isError = ({ level }: Finding) => level === "error";

function summary({ verdict, findings, findings_left_out }: Report): string {
  const errors = findings.filter(isError).length;
  if (verdict === "unreadable") return text().tryAnother;
  if (verdict === "invalid") return text().errors(errors, Boolean(findings_left_out));
  return text().allRight(findings.length);
}

/** The banner, then the causes, the errors and the warnings. A valid record's is one line. */
export function Verdict({ report, game }: { report: Report; game: Game | null }) {
  const { verdict, causes, findings, findings_left_out } = report;
  const { tone, icon } = LOOKS[verdict];
  const errorsFirst = [...findings.filter(isError), ...findings.filter((one) => !isError(one))];
  const isValid = verdict === "valid";
  const [unfolded, unfold] = useState(false);
  const isBrief = isValid && !unfolded;
  return (
    <section class={`verdict ${tone} ${isBrief ? "brief" : ""}`} aria-labelledby="verdict-title">
      <div class="verdict-banner" data-testid="verdict" data-verdict={verdict}>
        <Icon name={icon} />
        <div>
          <h2 id="verdict-title">{text().verdicts[verdict]}</h2> <p>{summary(report)}</p>
        </div>
        {isValid && findings.length > 0 && (
          <button
            type="button"
            class="button quiet warn"
            aria-label={text().warnings(findings.length)}
            aria-expanded={unfolded}
            data-testid="show-warnings"
            onClick={() => unfold(!unfolded)}
          >
            {findings.length}
            <Icon name="next" />
          </button>
        )}
      </div>
      {report.draw && (
        <p class="draw" data-testid="draw">
          {report.draw}
        </p>
      )}
      {causes.map(({ code, message }) => (
        <p key={code} class="cause" data-testid="cause">
          <strong>{text().cause}</strong> {message}
        </p>
      ))}
      {findings.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
        <ul class="findings" tabIndex={0} aria-label={text().findings}>
          {errorsFirst.map((finding, index) => (
            <FindingItem key={index} finding={finding} rounds={game?.rounds ?? []} />
          ))}
          {findings_left_out ? <li class="soft">{text().leftOut(findings_left_out)}</li> : null}
        </ul>
      )}
    </section>
  );
}

function FindingItem({ finding, rounds }: { finding: Finding; rounds: Round[] }) {
  const { level, code, path, message, round, player, claimed, right } = finding;
  return (
    <li class={isError(finding) ? "bad" : "warn"} data-testid="finding" data-code={code}>
      <div class="finding-text">
        <p>
          <strong class="level">{text().levels[level]}</strong> {message}
        </p>
        {path && <code class="soft">{path}</code>}
        <Excerpt {...finding} />
      </div>
      {claimed !== undefined && right !== undefined && (
        <dl class="comparison">
          <Value tone="bad" label={text().claimed} value={claimed} />
          <Value tone="good" label={text().right} value={right} />
        </dl>
      )}
      {round !== undefined && Boolean(rounds[round - 1]?.turns.length) && (
        <TurnLink class="button quiet" to={{ round, player }}>
          {text().round(round)}
          <Icon name="next" />
        </TurnLink>
      )}
    </li>
  );
}

const Value = (props: { tone: string; label: string; value: number | string }) => (
  <div class={props.tone}>
    <dt>{props.label}</dt>
    <dd>{props.value}</dd>
  </div>
);

/** The line where the text stops being JSON, with that place marked. */
function Excerpt({ before = "", after = "" }: Finding) {
  if (!before && !after) return null;
  const [at = " ", ...rest] = after;
  return (
    <pre>
      {before}
      <mark>{at}</mark>
      {rest.join("")}
    </pre>
  );
}
