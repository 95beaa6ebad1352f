// #/train/THEME, or #/train/mistakes: one puzzle after another.
import type { Move } from "@wasm/bot";
import type { Drill } from "@wasm/training";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { openMoment } from "../analysis/address";
import { CardsForm } from "../analysis/CardsForm";
import { call } from "../core/client";
import { randomSeed } from "../core/seed";
import { useWorkerCall } from "../core/use-worker-call";
import { training } from "../games/training";
import { Chooser } from "../review/Chooser";
import { Judgement } from "../review/GradeBadge";
import { text as reviewText } from "../review/messages";
import { Ranked } from "../review/Ranked";
import { today } from "../shell/format";
import { useTitle } from "../shell/hooks";
import { language } from "../shell/language";
import { href } from "../shell/router";
import { Banner } from "../ui/Banner";
import { SmallDice } from "../ui/Die";
import { WorkerStatus } from "../ui/WorkerStatus";
import { text } from "./messages";
import { useOwnGames, useTrainingRules } from "./own-games";

export const MISTAKES = "mistakes";

export function Drills({ theme }: { theme: string }) {
  const own = theme === MISTAKES;
  const rules = useTrainingRules();
  const games = useOwnGames();
  const [number, setNumber] = useState(0);
  const due = useWorkerCall(
    "dueDrill",
    useMemo(() => (own ? { ...games, training: training.get(), today: today() } : null), [number]),
  );
  const made = useWorkerCall(
    "newDrill",
    useMemo(() => (own ? null : { rules, theme, entropy: randomSeed() }), [number]),
  );
  const drill = own ? due.reply?.drill : made.reply;
  const title = own
    ? text().mistakes
    : (call("themes", { rules }).find(({ id }) => id === theme)?.label ?? text().drills);
  useTitle(title);
  return (
    <>
      <Banner title={title} facts={[text().drills]} />
      <div class="page">
        <WorkerStatus outcome={own ? due : made} />
        {drill === null && (
          <p class="notice good" data-testid="none-due">
            {text().noneDue}
          </p>
        )}
        {drill && (
          <OneDrill key={number} drill={drill} own={own} next={() => setNumber(number + 1)} />
        )}
        <div class="row">
          <a class="button quiet" href={href(["train"])}>
            {text().back}
          </a>
        </div>
      </div>
    </>
  );
}

function OneDrill({ drill, own, next }: { drill: Drill; own: boolean; next(): void }) {
  const situation = useMemo(() => call("situation", drill), [language.get()]);
  const { position } = situation;
  const advice = useWorkerCall("advise", situation.at);
  const [move, choose] = useState<Move | null>(null);
  const trying = useWorkerCall(
    "tryDrill",
    useMemo(
      () => move && { ...drill, move, own, training: training.get(), today: today() },
      [move],
    ),
  );
  const tried = trying.reply;
  const start = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (tried) training.set(tried.training);
    start.current?.focus();
  }, [tried]);
  if (!position) return null;
  return (
    <div class="columns" data-testid="drill">
      <div class="stack puzzle">
        {tried ? (
          <>
            <p
              ref={start}
              tabIndex={-1}
              class={tried.judged.sound ? "notice good" : "notice bad"}
              data-testid="drill-outcome"
            >
              {tried.outcome}
            </p>
            <div class="row tried">
              <SmallDice faces={position.dice} />
              {tried.judged.played.label}
            </div>
            <Judgement judged={tried.judged} />
            <p data-testid="reason">{tried.judged.reason}</p>
            <div class="row">
              <button type="button" class="button primary" data-testid="next-drill" onClick={next}>
                {text().next}
              </button>
              <button
                type="button"
                class="button"
                data-testid="analyse"
                onClick={() => openMoment(drill)}
              >
                {reviewText().analyse}
              </button>
            </div>
            {advice.reply && <Ranked advice={advice.reply} />}
          </>
        ) : (
          <>
            <p ref={start} tabIndex={-1}>
              {reviewText().question(position.rerolls)}
            </p>
            {advice.reply && (
              <Chooser
                position={position}
                advice={advice.reply}
                choose={(chosen) => move ?? choose(chosen)}
              />
            )}
            <WorkerStatus outcome={move ? trying : advice} />
          </>
        )}
      </div>
      <CardsForm situation={situation} />
    </div>
  );
}
