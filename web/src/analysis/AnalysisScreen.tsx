// Any card, dice and rivals, with every move ranked. The address holds all of it.
import "style:analysis";
import type { Change, Situation } from "@wasm/situation";
import { useMemo } from "preact/hooks";
import { attempt } from "../core/attempt";
import { call } from "../core/client";
import { useWorkerCall } from "../core/use-worker-call";
import { Ranked } from "../review/Ranked";
import { useTitle } from "../shell/hooks";
import { language } from "../shell/language";
import { href } from "../shell/router";
import { Banner } from "../ui/Banner";
import { WorkerStatus } from "../ui/WorkerStatus";
import { goTo, openMoment, useRulesInAddress } from "./address";
import { CardsForm } from "./CardsForm";
import { text } from "./messages";
import { PlayOn } from "./PlayOn";
import { RollForm } from "./RollForm";
import { RulesSelect } from "./RulesSelect";

export function AnalysisScreen({ path: [id, code, mode, player] }: { path: string[] }) {
  useTitle(text().title);
  const rules = useRulesInAddress(id ?? call("choices", {}).rules[0]?.id ?? "");
  const { reply: situation, error = rules.error } = useMemo(
    () =>
      rules.reply
        ? attempt("situation", {
            rules: rules.reply,
            situation: code,
            player: Number(player) || undefined,
          })
        : {},
    [rules.reply, code, player, language.get()],
  );
  const isPlayed = mode === "play" || situation?.position === null;
  return (
    <>
      <Banner
        title={text().title}
        facts={situation ? [situation.rules.label, isPlayed ? text().playing : text().lead] : []}
      />
      <div class="page analysis">
        {error && <Refusal reason={error} />}
        {situation && isPlayed && (
          <div class="columns">
            <PlayOn situation={situation} />
            <CardsForm situation={situation} />
          </div>
        )}
        {situation && !isPlayed && <Editor situation={situation} />}
      </div>
    </>
  );
}

const Refusal = ({ reason }: { reason: string }) => (
  <>
    <p class="notice bad" role="alert">
      {reason}
    </p>
    <div class="row">
      <a class="button" href={href(["analysis"])}>
        {text().startAgain}
      </a>
    </div>
  </>
);

function Editor({ situation }: { situation: Situation }) {
  const { at, position, players, player } = situation;
  const hasRival = players.length > 1;
  const change = (change: Change) => {
    const { reply, error } = attempt("situation", { ...at, change });
    if (reply) goTo(reply.at, [], true);
    return error;
  };
  const playOn = () =>
    hasRival
      ? goTo(at, ["play", player])
      : goTo(call("situation", { ...at, change: { rival: true } }).at, ["play", 1]);
  return (
    <div class="columns">
      <div class="stack">
        {position && <RollForm situation={situation} position={position} change={change} />}
        <Moves situation={situation} />
        <button type="button" class="button primary" data-testid="play-from-here" onClick={playOn}>
          {text().playOn}
        </button>
      </div>
      <div class="stack">
        <CardsForm situation={situation} change={change} />
        <div class="field-and-button">
          <RulesSelect chosen={at.rules} choose={(rules) => openMoment({ rules })} />
          <button
            type="button"
            class="button"
            data-testid="rival"
            onClick={() => change({ rival: !hasRival })}
          >
            {hasRival ? text().removeRivals : text().addRival}
          </button>
        </div>
      </div>
    </div>
  );
}

function Moves({ situation: { at } }: { situation: Situation }) {
  const outcome = useWorkerCall("advise", at);
  const advice = outcome.reply;
  return (
    <section class="panel moves">
      <h2>{text().moves}</h2>
      <WorkerStatus outcome={outcome} />
      {advice && (
        <>
          <p role="status" data-testid="reason">
            {advice.toWin?.reason ?? advice.reason}
          </p>
          <Ranked advice={advice} />
        </>
      )}
    </section>
  );
}
