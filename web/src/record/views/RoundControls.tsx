import { useEffect, useState } from "preact/hooks";
import { isForField, useWindowEvent } from "../../shell/hooks";
import { IconButton } from "../../ui/IconButton";
import { text } from "../messages";

const AUTOPLAY_MS = 1800;

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  round: number;
  rounds: number;
  show(round: number): void;
}

/** Previous, next, a slider, the arrow keys and autoplay. Any of the others stops autoplay. */
export function RoundControls({ round, rounds, show }: Props) {
  const [playing, setPlaying] = useState(false);
  const goTo = (wanted: number) => {
    setPlaying(false);
    if (wanted >= 1 && wanted <= rounds) show(wanted);
  };
  const togglePlay = () => {
    if (!playing && round === rounds) show(1);
    setPlaying(!playing);
  };
  useEffect(() => {
    if (round === rounds) setPlaying(false);
    if (!playing || round === rounds) return undefined;
    const timer = setTimeout(() => show(round + 1), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [playing, round, rounds]);
  useWindowEvent("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey || isForField(event)) return;
    event.preventDefault();
    goTo(round + step);
  });
  return (
    <div class="round-controls">
      <IconButton
        framed
        quickTaps
        testId="prev"
        icon="previous"
        label={text().previous}
        disabled={round === 1}
        onClick={() => goTo(round - 1)}
      />
      <h2>
        {text().roundWord} <span data-testid="round">{round}</span>{" "}
        <small>{text().outOf(rounds)}</small>
      </h2>
      <IconButton
        framed
        quickTaps
        testId="next"
        icon="next"
        label={text().next}
        disabled={round === rounds}
        onClick={() => goTo(round + 1)}
      />
      <div class="scrubber">
        <input
          type="range"
          min={1}
          max={rounds}
          value={round}
          style={{ "--progress": `${(100 * (round - 1)) / Math.max(1, rounds - 1)}%` }}
          aria-label={text().roundWord}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          framed
          testId="autoplay"
          icon={playing ? "pause" : "play"}
          label={playing ? text().pause : text().play}
          onClick={togglePlay}
        />
      </div>
    </div>
  );
}
