// People come and go: what can be done to one player, and to the whole table.
import type { Player } from "@wasm/game";
import type { PlayMove } from "@wasm/play";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../../ui/Icon";
import { Question } from "../../ui/Question";
import { Heading } from "../Heading";
import { text as playText } from "../messages";
import { useTold } from "../play-area";
import { CancelButton } from "./CancelButton";
import { text } from "./messages";
import { NameForm } from "./NameForm";
import { News } from "./News";
import { RenameForm } from "./Renaming";
import { restingSquare, type TableProps } from "./squares";
import { Table } from "./Table";

/** `play`, which goes back to the game once the move is made. */
function usePeople({ play, open }: TableProps) {
  const { told, tell } = useTold(null);
  const attempt = (move: PlayMove) => {
    const refusal = play(move);
    if (!refusal) open(null);
    return refusal;
  };
  const apply = (move: PlayMove) => {
    const refusal = attempt(move);
    if (refusal) tell(refusal);
  };
  return { told, tell, attempt, apply };
}

interface PanelProps extends TableProps {
  player: Player;
  detail: string;
  tell(sentence: string): void;
  /** A question has a Cancel of its own. */
  isAsking?: boolean;
  children: ComponentChildren;
}

function Panel({ player, detail, isAsking, children, ...props }: PanelProps) {
  const close = () => props.open(null);
  const heading = (
    <Heading player={player} detail={detail}>
      {!isAsking && <CancelButton cancel={close} />}
    </Heading>
  );
  return (
    <Table
      {...props}
      testId="people"
      heading={heading}
      active={player.id}
      squareAt={(place) => restingSquare(props, place, close)}
    >
      {/* Not the field, which would bring up a phone's keyboard for those who want a button. */}
      <div class="people" role="group" aria-label={playText().players} tabIndex={-1} data-start>
        {children}
      </div>
    </Table>
  );
}

interface ActionProps {
  icon: IconName;
  testId: string;
  act(): void;
  children: string;
}

const Action = ({ icon, testId, act, children }: ActionProps) => (
  <button type="button" class="button" data-testid={testId} onClick={act}>
    <Icon name={icon} />
    <bdi>{children}</bdi>
  </button>
);

export function PlayerPanel({ player, ...props }: TableProps & { player: Player }) {
  const { turn, cards, canSkip } = props.match;
  const { told, tell, attempt, apply } = usePeople(props);
  const { id } = player;
  const status = cards[id - 1]?.status ?? "";
  return (
    <Panel {...props} player={player} detail={status} tell={tell}>
      {told && <News told={told} />}
      <RenameForm player={player} play={attempt} />
      <div class="answers">
        {turn?.player === id && canSkip && (
          <Action icon="pause" testId="skip-player" act={() => apply({ skip: true })}>
            {text().skipForNow}
          </Action>
        )}
        {status && (
          <Action icon="play" testId="back" act={() => apply({ back: id })}>
            {text().back}
          </Action>
        )}
        {turn && !cards[id - 1]?.left && (
          <Action icon="exit" testId="leave" act={() => apply({ leave: id })}>
            {text().leave}
          </Action>
        )}
      </div>
    </Panel>
  );
}

/** `player` is at turn. */
export function TablePanel({ player, ...props }: TableProps & { player: Player }) {
  const { turn, canSkip } = props.match;
  const { told, tell, attempt, apply } = usePeople(props);
  const [isAsking, ask] = useState(false);
  const answer = (yes: boolean) => {
    ask(false);
    if (yes) apply({ finish: true });
  };
  return (
    <Panel {...props} player={player} detail={turn?.roundLabel ?? ""} {...{ tell, isAsking }}>
      {isAsking && (
        <Question yes={text().finish} no={playText().playOn} cautious answer={answer}>
          {text().finishQuestion}
        </Question>
      )}
      <div class="dock-lines" hidden={isAsking}>
        <News told={told}>{text().howToChangePlayer}</News>
        <NameForm
          label={text().newName}
          testId="join"
          action={text().join}
          submit={(name) => attempt({ join: name })}
        />
        <div class="answers">
          {canSkip && (
            <Action icon="pause" testId="skip-player" act={() => apply({ skip: true })}>
              {text().skip(player.name)}
            </Action>
          )}
          <Action icon="crown" testId="finish" act={() => ask(true)}>
            {text().finish}
          </Action>
        </div>
      </div>
    </Panel>
  );
}
