// The grid. Every tile sits in its own cell, by Flexbox. After a move, CSS animations bring each one
// in from where the core says it was.
import type { Cell, Motion, Turn } from "@wasm/g2048";
import { useWidth } from "../shell/hooks";
import { text } from "./messages";
import type { State } from "./session";

/** A digit narrower than this, with its share of the margins, cannot be read. */
const NARROWEST_DIGIT_PX = 6.5;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** "16384", or "16k" where that is too long. */
function labelOf(value: number, digits: number): string {
  let label = String(value);
  let rest = value;
  for (const prefix of "kMG") {
    if (label.length <= digits || rest < 1024) break;
    rest /= 1024;
    label = rest + prefix;
  }
  return label;
}

export function Board({ state: { session, turn } }: { state: State }) {
  const [ref, width] = useWidth();
  const size = session.board.length;
  const digits = width / size / NARROWEST_DIGIT_PX;
  const animated = reducedMotion.matches ? undefined : turn;
  return (
    <div class="board-frame" ref={ref}>
      <div
        class="board"
        role="table"
        tabIndex={-1}
        aria-label={text().board(size)}
        data-testid="board"
        data-over={session.over}
        style={{ "--size": size }}
      >
        {session.board.map((values, row) => (
          <div key={row} role="row">
            {values.map((value, column) => (
              <div key={column} role="cell" aria-label={String(value || text().empty)}>
                {value > 0 && (
                  // New elements at each move, so that their animations start again.
                  <Tiles key={session.moves} {...{ row, column, value, digits }} turn={animated} />
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

interface TilesProps extends Cell {
  value: number;
  digits: number;
  turn?: Turn;
}

/** A cell's tile, over the two that have just merged into it. */
function Tiles({ row, column, value, digits, turn }: TilesProps) {
  const isHere = (cell: Cell) => cell.row === row && cell.column === column;
  const tile = { value, digits };
  if (!turn) return <Tile {...tile} />;
  if (isHere(turn.spawned)) return <Tile {...tile} kind="spawned" />;
  const motions = turn.motions.filter(isHere);
  if (!turn.merges.some(isHere)) return <Tile {...tile} kind="slid" motion={motions[0]} />;
  return (
    <>
      {motions.map((motion, index) => (
        <Tile key={index} value={motion.value} digits={digits} kind="absorbed" motion={motion} />
      ))}
      <Tile {...tile} kind="merged" />
    </>
  );
}

interface TileProps {
  value: number;
  digits: number;
  kind?: "spawned" | "slid" | "merged" | "absorbed";
  motion?: Motion;
}

function Tile({ value, digits, kind, motion }: TileProps) {
  const label = labelOf(value, digits);
  const absorbed = kind === "absorbed";
  const style = {
    "--digits": label.length,
    "--dx": motion && motion.from.column - motion.column,
    "--dy": motion && motion.from.row - motion.row,
  };
  // An absorbed tile's number is drawn by CSS, so that the board's text is the board.
  return (
    <span
      class={`piece ${kind ?? ""}`}
      style={style}
      data-value={value}
      data-label={absorbed ? label : undefined}
      aria-hidden={absorbed}
    >
      {absorbed ? "" : label}
    </span>
  );
}
