// A game of real dice, whose score the page keeps on one sheet.
import "style:table";
import type { ComponentChildren } from "preact";
import { useStateFor } from "../../shell/hooks";
import { Extras } from "../Extras";
import { type PlayProps, useTold } from "../play-area";
import { Correction } from "./Correction";
import { text } from "./messages";
import { PlayerPanel, TablePanel } from "./People";
import { Sheets, useSeating } from "./Sheets";
import { restingSquare, type TableProps, type Task } from "./squares";
import { Turn } from "./Turn";

/** `ending` is shown once the game is over. */
export function RealGame({ ending, ...given }: PlayProps & { ending: ComponentChildren }) {
  const [task, open] = useStateFor<Task | null>(given.record, null);
  const props = { ...given, open };
  const { turn } = props.match;
  if (!task && !turn) {
    return (
      <>
        {ending}
        <FinalSheets {...props} />
      </>
    );
  }
  return (
    <>
      {task ? (
        <TaskTable key={JSON.stringify(task)} {...props} task={task} />
      ) : (
        turn && <Turn {...props} underWay={turn} />
      )}
      <div class="cards">
        <p class="soft">{text().howToCorrect}</p>
        <Extras {...props} keys={text().keys} />
      </div>
    </>
  );
}

function TaskTable({ task, ...props }: TableProps & { task: Task }) {
  const { players, played, turn } = props.match;
  const playerWith = (id = 0) => players[id - 1];
  if ("correct" in task) {
    const mended = played[task.correct];
    const player = playerWith(mended?.player);
    return mended && player ? (
      <Correction {...props} index={task.correct} played={mended} player={player} />
    ) : null;
  }
  const Panel = "player" in task ? PlayerPanel : TablePanel;
  const player = playerWith("player" in task ? task.player : turn?.player);
  return player ? <Panel {...props} player={player} /> : null;
}

function FinalSheets(props: TableProps) {
  const { match, record, filled, open } = props;
  const { told, tell } = useTold(record);
  return (
    <div class="cards final-sheets">
      <p class="soft">{told || text().howToCorrect}</p>
      <Sheets
        match={match}
        seating={useSeating(match)}
        latest={match.played[filled ?? -1]}
        squareAt={(place) => restingSquare(props, place, () => tell(text().gameIsOver))}
        choosePlayer={(player) => open({ player })}
        tell={tell}
      />
      <Extras {...props} />
    </div>
  );
}
