import { href } from "../shell/router";
import { Icon } from "./Icon";
import { text } from "./messages";

/** Leads to the set-up. It is `plain` beside a button that matters more. */
export const NewGameLink = ({ plain }: { plain?: boolean }) => (
  <a class={plain ? "button" : "button primary"} href={href(["new"])} data-testid="new-game">
    {!plain && <Icon name="die" />}
    {text().newGame}
  </a>
);
