// Rules from a file or a link. They are a stranger's: the core reads them, and they are stored only
// when the user asks.
import type { RulesFinding } from "@wasm/rules";
import { useLayoutEffect } from "preact/hooks";
import { unpack } from "../../core/packing";
import { useStateFor } from "../../shell/hooks";
import { navigate } from "../../shell/router";
import { text as rulesText } from "../messages";
import { keepRules, type RulesCopy } from "../own-rules";
import { Actions } from "./Actions";
import { parts, useReading } from "./core";
import { text } from "./messages";
import { OpenFile } from "./OpenFile";
import { RulesSheet } from "./RulesSheet";
import { BackToList, Screen } from "./Screen";

export function Refusal(props: { title: string; fact?: string; reasons: string[] }) {
  return (
    <Screen {...props}>
      <div class="stack prose" role="alert" data-testid="rules-refused">
        {props.reasons.map((reason, index) => (
          <p key={index} class="notice bad">
            {reason}
          </p>
        ))}
      </div>
      <div class="row">
        <BackToList />
        <OpenFile />
      </div>
    </Screen>
  );
}

export const messagesOf = (findings: RulesFinding[]) => findings.map(({ message }) => message);

export function FromLink({ packed }: { packed: string }) {
  const [base64, setFile] = useStateFor<string | null | undefined>(packed, undefined);
  useLayoutEffect(() => {
    unpack(packed, parts().limits.bytes).then(setFile, () => setFile(null));
  }, [packed]);
  if (base64 === null) return <Refusal title={text().unreadable} reasons={[text().badLink]} />;
  return base64 === undefined ? null : <FromFile copy={{ name: "", base64 }} />;
}

export function FromFile({ copy }: { copy: RulesCopy }) {
  const { name, ...source } = copy;
  const { sheet, findings } = useReading(source);
  if (!sheet)
    return <Refusal title={text().unreadable} fact={name} reasons={messagesOf(findings)} />;
  const keep = async () => sheet.id || ((await keepRules([copy])).ids[0] ?? "");
  return (
    <Screen title={sheet.label} fact={sheet.summary} printed={sheet}>
      <div class="columns">
        <div class="stack">
          <BackToList />
          {messagesOf(findings).map((message, index) => (
            <p key={index} class="notice warn" data-testid="rules-warning">
              {message}
            </p>
          ))}
          <Actions sheet={sheet} keep={keep} />
          <button
            type="button"
            class="button"
            data-testid="keep-rules"
            onClick={async () => navigate(["rules", await keep()])}
          >
            {sheet.id ? text().change : text().keep}
          </button>
        </div>
        <div class="stack">
          <RulesSheet sheet={sheet} />
        </div>
      </div>
    </Screen>
  );
}

export function FromFiles({ copies }: { copies: RulesCopy[] }) {
  const [outcome, report] = useStateFor<Awaited<ReturnType<typeof keepRules>> | null>(copies, null);
  return (
    <Screen title={rulesText().title} fact={text().several(copies.length)}>
      <div class="row">
        <BackToList />
        <button
          type="button"
          class="button primary"
          data-testid="keep-rules"
          onClick={() => keepRules(copies).then(report)}
        >
          {text().keep}
        </button>
      </div>
      <div class="stack prose" role="status" data-testid="imported">
        {outcome?.ids[0] && <p class="notice good">{rulesText().kept(outcome.ids.length)}</p>}
        {outcome?.failures.map(({ name, reason }, index) => (
          <p key={index} class="notice bad">
            {text().notKept(name, reason)}
          </p>
        ))}
      </div>
    </Screen>
  );
}
