import type { ComponentChildren } from "preact";
import { href, navigate, type Path } from "../shell/router";
import { createStore } from "../shell/store";

/** A round, and maybe one player's turn in it. */
export interface TurnPlace {
  round: number;
  player?: number;
}

export const turnPath = ({ round, player }: TurnPlace): Path =>
  player === undefined ? ["record", "turns", round] : ["record", "turns", round, player];

/** Whether the turn view has yet to bring the turn that was opened into sight. */
export const turnWanted = createStore(false);

export function openTurn(place: TurnPlace) {
  navigate(turnPath(place));
  turnWanted.set(true);
}

interface Props {
  to: TurnPlace;
  class: string;
  children: ComponentChildren;
}

export function TurnLink({ to, ...rest }: Props) {
  const open = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openTurn(to);
  };
  return <a {...rest} href={href(turnPath(to))} onClick={open} />;
}
