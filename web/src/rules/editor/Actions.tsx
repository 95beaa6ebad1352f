// What can be done with rules: play them, pass them on, print them.
import type { Sheet } from "@wasm/rules";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../shell/download";
import { useStateFor } from "../../shell/hooks";
import { navigate } from "../../shell/router";
import { Icon, type IconName } from "../../ui/Icon";
import { linkTo } from "./link";
import { text } from "./messages";

interface Props {
  sheet: Sheet;
  /** Gives the id under which the set-up finds the rules. */
  keep(): Promise<string>;
}

export function Actions({ sheet, keep }: Props) {
  const [link, showLink] = useStateFor(sheet.text, "");
  const action = (icon: IconName, label: string, testId: string, act: () => void) => (
    <button type="button" class="button" data-testid={testId} onClick={act}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <>
      <button
        type="button"
        class="button primary"
        data-testid="play-rules"
        onClick={async () => navigate(["new", await keep()])}
      >
        <Icon name="die" />
        {text().play}
      </button>
      <div class="row wide-buttons">
        {action("share", text().link, "link-rules", () => linkTo(sheet.rules).then(showLink))}
        {action("download", text().file, "download-rules", () =>
          download(sheet.label, "json", sheet.text),
        )}
        {action("print", text().print, "print-rules", () => print())}
      </div>
      {link && <Link link={link} />}
    </>
  );
}

function Link({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  const select = () => {
    field.current?.focus();
    field.current?.select();
  };
  useLayoutEffect(select, []);
  const copy = async () => {
    // There is no clipboard over plain HTTP, and the user may deny it.
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      select();
      setOutcome("copyByHand");
    }
  };
  return (
    <div class="panel">
      <label for={id}>{text().linkLabel}</label>
      <div class="field-and-button">
        <input
          ref={field}
          id={id}
          class="input field"
          readOnly
          value={link}
          data-testid="rules-link"
        />
        <button type="button" class="button primary" data-testid="copy-link" onClick={copy}>
          <Icon name="copy" />
          {text().copy}
        </button>
      </div>
      <small role="status">{text()[outcome ?? "linkHelp"]}</small>
    </div>
  );
}
