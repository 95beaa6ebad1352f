// What stands above and below the board.
import type { Direction } from "@wasm/g2048";
import type { Help } from "./assistant";
import { text } from "./messages";
import type { State } from "./session";
import { inLanguage, outcomeOf, sentences } from "./speech";

export function Scores({ state: { session, turn } }: { state: State }) {
  return (
    <div class="scores" style={{ "--digits": String(session.best).length }}>
      <h1>2048</h1>
      {turn && turn.gained > 0 && (
        <span key={session.moves} class="gain" aria-hidden="true">
          +{turn.gained}
        </span>
      )}
      <dl>
        <div>
          <dt class="eyebrow">{text().score}</dt>
          <dd data-testid="score">{session.score}</dd>
        </div>
        <div>
          <dt class="eyebrow">{text().best}</dt>
          <dd data-testid="best">{session.best}</dd>
        </div>
      </dl>
    </div>
  );
}

interface StatusProps {
  state: State;
  help: Help;
  hint?: Direction;
}

/** What the last action has to say, if anything. */
function newsOf({ state: { session }, help, hint }: StatusProps): string {
  if (help.failure) return text().noHint(help.failure);
  if (hint) return text().hints[hint];
  const notices = session.notices.filter(({ damaged }) => !damaged);
  return sentences(...notices.map(({ words }) => inLanguage(words)));
}

function idleTextOf({ state: { session }, help }: StatusProps): string {
  if (help.autoplaying) return text().autoplaying;
  return session.moves === 0 ? text().invitation : text().moves(session.moves);
}

/**
 * One message at a time while the game goes on, so that the buttons below stay in place. A win is
 * shown until the next move.
 */
export function Status(props: StatusProps) {
  const { session, turn } = props.state;
  const news = newsOf(props);
  const outcome = session.over || (turn?.wins && !news) ? outcomeOf(session) : "";
  return (
    <div class="status" data-testid="status">
      {outcome && <p class={session.won ? "outcome won" : "outcome"}>{outcome}</p>}
      {news && <p>{news}</p>}
      {!outcome && !news && <p class="soft">{idleTextOf(props)}</p>}
    </div>
  );
}
