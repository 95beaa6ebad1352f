// What can be done with rules: play them, pass them on, print them.
import type { RulesFile, Sheet } from "@wasm/rules";
import { pack } from "../../core/packing";
import { download } from "../../shell/download";
import { useStateFor } from "../../shell/hooks";
import { linkToPlace, navigate } from "../../shell/router";
import { CopyField } from "../../ui/CopyField";
import { Icon, type IconName } from "../../ui/Icon";
import { text } from "./messages";

interface Props {
  sheet: Sheet;
  /** Gives the id under which the set-up finds the rules. */
  keep(): Promise<string>;
}

const linkTo = async (rules: RulesFile) =>
  linkToPlace(["rules", "link", await pack(JSON.stringify(rules))]);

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
      {link && (
        <div class="panel">
          <CopyField
            label={text().linkLabel}
            value={link}
            testId="rules-link"
            buttonId="copy-link"
            primary
          />
          <small>{text().linkHelp}</small>
        </div>
      )}
    </>
  );
}
