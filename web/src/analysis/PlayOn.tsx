// A situation played on, a move at a time. Each has its address, so Back takes a move back.
import type { Move } from "@wasm/bot";
import type { Situation } from "@wasm/situation";
import type { Reply } from "@wasm/yams";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { randomSeed } from "../core/seed";
import { useWorkerCall } from "../core/use-worker-call";
import { Chooser } from "../review/Chooser";
import { Judgement } from "../review/GradeBadge";
import { text as reviewText } from "../review/messages";
import { useStateFor } from "../shell/hooks";
import { WorkerStatus } from "../ui/WorkerStatus";
import { goTo } from "./address";
import { text } from "./messages";

export function PlayOn({ situation }: { situation: Situation }) {
  const { at, position, player, result } = situation;
  const advice = useWorkerCall("advise", position && at);
  const [move, choose] = useStateFor<Move | null>(at.situation, null);
  const request = useMemo(() => move && { ...at, move, entropy: randomSeed() }, [move]);
  const playing = useWorkerCall("playOn", request);
  const [last, setLast] = useState<Reply<"playOn">>();
  useLayoutEffect(() => {
    if (!playing.reply) return;
    setLast(playing.reply);
    goTo({ ...at, situation: playing.reply.situation }, ["play", player]);
  }, [playing.reply]);
  return (
    <div class="stack puzzle" data-testid="play-on">
      {result ? (
        <p class="notice good" data-testid="result">
          {result}
        </p>
      ) : (
        position && <p>{reviewText().question(position.rerolls)}</p>
      )}
      {position && advice.reply && (
        <Chooser
          position={position}
          advice={advice.reply}
          choose={(next) => move ?? choose(next)}
        />
      )}
      {position && <WorkerStatus outcome={move ? playing : advice} />}
      <div class="outcome" role="status" data-testid="last-move">
        {last?.situation === at.situation && (
          <>
            <p>{last.judged.played.label}</p>
            <Judgement judged={last.judged} />
            {!last.judged.sound && <p class="soft">{last.judged.reason}</p>}
            {last.said.map((sentence, index) => (
              <p key={index}>{sentence}</p>
            ))}
          </>
        )}
      </div>
      {position && (
        <button type="button" class="button" data-testid="analyse" onClick={() => goTo(at)}>
          {text().back}
        </button>
      )}
    </div>
  );
}
