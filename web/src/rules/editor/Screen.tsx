// What is around each screen of Our rules.
import type { Sheet } from "@wasm/rules";
import type { ComponentChildren } from "preact";
import { useTitle } from "../../shell/hooks";
import { href } from "../../shell/router";
import { Banner } from "../../ui/Banner";
import { Icon } from "../../ui/Icon";
import { text as rulesText } from "../messages";
import { BlankSheet } from "./BlankSheet";

interface Props {
  title: string;
  fact?: string;
  /** Printing gives a blank sheet for these rules, and nothing else. */
  printed?: Sheet;
  /** Keeps the title on one line, so that typing it never moves the form. */
  isSteady?: boolean;
  children: ComponentChildren;
}

export function Screen({ title, fact = "", printed, isSteady, children }: Props) {
  useTitle(title);
  return (
    <>
      <div class={printed ? "rules-screen not-printed" : "rules-screen"} data-steady={isSteady}>
        <Banner title={title} facts={[fact]} />
        <div class="page">{children}</div>
      </div>
      {printed && <BlankSheet sheet={printed} />}
    </>
  );
}

export const BackToList = () => (
  <a class="button quiet back" href={href(["rules"])} data-testid="our-rules">
    <Icon name="previous" />
    {rulesText().title}
  </a>
);
