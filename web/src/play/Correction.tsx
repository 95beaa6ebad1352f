// An earlier turn of real dice, entered again. The core offers only the boxes that leave every
// later turn standing.
import { call } from "../core/client";
import { IconButton } from "../ui/IconButton";
import { playerColour } from "../ui/PlayerName";
import { EnteredDice, FaceKeys, useEntry } from "./DiceEntry";
import { Heading } from "./Heading";
import { text } from "./messages";
import { NO_CHOICES, Pad } from "./Pad";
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
  const player = turn && match.players[turn.player - 1];
  const card = turn && match.cards[turn.player - 1];
  if (!player || !card) return null;

  const change = { turn: index, dice: entry.faces };
  const choose = (box: string) => {
    close();
    play({ ...change, box });
  };
  return (
    <div
      class="play-area correction"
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
          <p>{text().howToChange}</p>
          <FaceKeys {...entry} />
        </div>
      </div>
      <Pad
        rules={match.rules}
        card={card}
        choices={entry.whole ? call("correctionChoices", { record, ...change }) : NO_CHOICES}
        marked={turn.box}
        choose={choose}
      />
    </div>
  );
}
