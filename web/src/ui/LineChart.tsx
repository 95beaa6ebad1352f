// A line for each player, as inline SVG drawn at its size on screen so that its text stays sharp.
import type { Player } from "@wasm/game";
import { useState } from "preact/hooks";
import { useWidth } from "../shell/hooks";
import { PlayerName, playerColour } from "./PlayerName";

export interface Series {
  player: Pick<Player, "id" | "name">;
  /** At the start, then after each step. */
  values: number[];
}

export interface Step {
  label: string;
  /** What the axis says there, if anything. */
  tick?: string;
  /** What a click does. */
  open?(): void;
}

interface Props {
  label: string;
  series: Series[];
  steps: Step[];
  /** For a start that is a step like the others. */
  start?: Step;
  format(value: number): string;
  /** The values that get a level line, lowest first. By default, round ones that cover all. */
  levels?: number[];
}

const MARGIN = { top: 12, right: 18, bottom: 24, left: 44 };

/** The least room for each digit of a tick, in pixels. */
const DIGIT_WIDTH = 10;

/** The steps that have a tick, from the start: all, or every other one where they would touch. */
function ticksOf(steps: (Step | undefined)[], pitch: number) {
  const ticks = steps.flatMap((one, step) => (one?.tick ? { tick: one.tick, step } : []));
  const width = DIGIT_WIDTH * Math.max(2, ticks.at(-1)?.tick.length ?? 0);
  const every = Math.ceil((width * ticks.length) / (pitch * (steps.length - 1)));
  return ticks.filter((_, index) => index % every === 0);
}

/** A few evenly spaced round numbers that cover 0 and all the values. */
function roundLevels(values: number[]): number[] {
  const [lowest, highest] = [Math.min(0, ...values), Math.max(1, ...values)];
  const span = highest - lowest;
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(span, 10) / 5));
  const gap = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 6 >= span) ?? 10);
  const first = Math.floor(lowest / gap);
  return Array.from({ length: Math.ceil(highest / gap) - first + 1 }, (_, n) => (first + n) * gap);
}

/** Where steps and values fall in a chart of this width. */
function scales(width: number, steps: number, levels: number[]) {
  const [bottom, top] = [levels[0] ?? 0, levels.at(-1) ?? 1];
  const height = Math.round(Math.min(300, Math.max(200, width * 0.66)));
  const pitch = (width - MARGIN.left - MARGIN.right) / steps;
  return {
    height,
    pitch,
    x: (index: number) => MARGIN.left + index * pitch,
    y: (value: number) =>
      MARGIN.top + ((top - value) / (top - bottom)) * (height - MARGIN.top - MARGIN.bottom),
  };
}

export function LineChart(props: Props) {
  const { series, steps, format } = props;
  const [ref, width] = useWidth();
  const [pointed, point] = useState<number | null>(null);
  const index = pointed ?? steps.length;
  return (
    <div class="chart" ref={ref}>
      {width > 0 && <Plot {...props} width={width} index={index} point={point} />}
      <small class="chart-step">{(steps[index - 1] ?? props.start)?.label}</small>
      <ul class="legend">
        {series.map(({ player, values }) => (
          <li key={player.id}>
            <PlayerName player={player} />
            <span>{format(values[index] ?? 0)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface PlotProps extends Props {
  width: number;
  /** The step whose values are marked, from 1. */
  index: number;
  point(index: number | null): void;
}

function Plot({ label, series, steps, format, width, index, point, ...rest }: PlotProps) {
  const levels = rest.levels ?? roundLevels(series.flatMap(({ values }) => values));
  const { height, pitch, x, y } = scales(width, steps.length, levels);
  const indexAt = ({ clientX, currentTarget }: MouseEvent) => {
    const offset = clientX - (currentTarget as Element).getBoundingClientRect().left;
    return Math.min(
      steps.length,
      Math.max(rest.start ? 0 : 1, Math.round((offset - MARGIN.left) / pitch)),
    );
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut to the turn view, which has keys
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      onPointerMove={(event) => point(indexAt(event))}
      onPointerLeave={() => point(null)}
      onClick={(event) => steps[indexAt(event) - 1]?.open?.()}
    >
      {levels.map((level) => (
        <g key={level} transform={`translate(0 ${y(level)})`}>
          <line x1={x(0)} x2={x(steps.length)} />
          <text class="level" x={x(0) - 6} y="4">
            {format(level)}
          </text>
        </g>
      ))}
      {ticksOf([rest.start, ...steps], pitch).map(({ tick, step }) => (
        <text key={step} x={x(step)} y={height - 5}>
          {tick}
        </text>
      ))}
      <line
        class="cursor"
        x1={x(index)}
        x2={x(index)}
        y1={MARGIN.top}
        y2={height - MARGIN.bottom}
      />
      {series.map(({ player, values }) => (
        <g key={player.id} class="series" style={playerColour(player.id)}>
          <polyline points={values.map((value, at) => `${x(at)},${y(value)}`).join(" ")} />
          <circle cx={x(index)} cy={y(values[index] ?? 0)} r="5" />
        </g>
      ))}
    </svg>
  );
}
