import { href } from "../shell/router";
import { text } from "./messages";

export const RulesLink = () => (
  <a class="button quiet" href={href(["rules"])} data-testid="our-rules">
    {text().title}
  </a>
);
