// What is around each screen of Our rules.
import type { Sheet } from "@wasm/rules";
import type { ComponentChildren } from "preact";
import { download } from "../../shell/download";
import { useTitle } from "../../shell/hooks";
import { href } from "../../shell/router";
import { SaveWarning } from "../../shell/StorageNotices";
import { Banner } from "../../ui/Banner";
import { Icon } from "../../ui/Icon";
import { text as rulesText } from "../messages";
import { unsavedRules } from "../own-rules";
import { BlankSheet } from "./BlankSheet";
import { text } from "./messages";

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
  const rescue = () => {
    for (const file of unsavedRules.values()) download(rulesText().title, "json", file);
  };
  return (
    <>
      <div class={printed ? "rules-screen not-printed" : "rules-screen"} data-steady={isSteady}>
        <SaveWarning unsaved={unsavedRules.size > 0}>
          {unsavedRules.size > 0 && (
            <button type="button" class="button" data-testid="rescue-rules" onClick={rescue}>
              <Icon name="download" />
              {text().download}
            </button>
          )}
        </SaveWarning>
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
