// An earlier turn of real dice, entered again. The core offers only the boxes that leave every
// later turn standing.
import { useMemo } from "preact/hooks";
import { call } from "../core/client";
import { IconButton } from "../ui/IconButton";
import { playerColour } from "../ui/PlayerName";
import { Boxes, ColumnLegend, playAreaClass, useStrikeSwitch, useTold } from "./Boxes";
import { type CellMove, keyInMove, NO_CHOICES } from "./cells";
import { EnteredDice, FaceKeys, useEntry } from "./DiceEntry";
import { Heading } from "./Heading";
import { text } from "./messages";
import { type PlayProps, useShortcuts, useStartFocus } from "./play-area";

interface Props extends PlayProps {
  /** Into the match's played turns. */
  index: number;
  close(): void;
}

export function Correction({ match, record, play, index, close }: Props) {
  const turn = match.played[index];
  const entry = useEntry(index, turn?.dice ?? []);
  const area = useStartFocus();
  useShortcuts({ escape: close });
  const change = { turn: index, dice: entry.faces };
  const choices = useMemo(
    () => (entry.whole ? call("correctionChoices", { record, ...change }) : NO_CHOICES),
    [match, entry.faces.join()],
  );
  const strike = useStrikeSwitch(match, turn?.struck);
  const { told, tell } = useTold(choices);
  const player = turn && match.players[turn.player - 1];
  const card = turn && match.cards[turn.player - 1];
  if (!player || !card) return null;

  const choose = (move: CellMove) => {
    close();
    play({ ...change, box: keyInMove(move) ?? "", struck: "strike" in move });
  };
  return (
    <div
      class={`${playAreaClass(match.rules)} correction`}
      ref={area}
      tabIndex={-1}
      style={playerColour(player.id)}
      data-testid="correction"
    >
      <div class="felt">
        <Heading player={player} detail={text().correcting(turn.round)}>
          <IconButton icon="cross" label={text().cancel} testId="cancel" onClick={close} />
        </Heading>
        <EnteredDice {...entry} />
        <div class="controls">
          <p class={told && "told"}>{told || text().howToChange}</p>
          <FaceKeys {...entry} />
        </div>
        <ColumnLegend rules={match.rules} />
      </div>
      <Boxes
        rules={match.rules}
        card={card}
        choices={choices}
        marked={turn.cell}
        strike={strike}
        tell={tell}
        choose={choose}
      />
    </div>
  );
}
