// #/rules and all the addresses under it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { attachment } from "../../shell/router";
import { useStore } from "../../shell/store";
import { type RulesCopy, readOwnRules, rulesRevision } from "../own-rules";
import { parts, useReading } from "./core";
import { Draft } from "./draft";
import { Editor } from "./Editor";
import { text } from "./messages";
import { FromFile, FromFiles, FromLink, messagesOf, Refusal } from "./Received";
import { RulesList } from "./RulesList";

const isPreset = (id: string) => parts().presets.some((preset) => preset.id === id);

/** Each place starts at its top. A preset that turns into a copy is still the same place. */
function useFreshStart(place: string) {
  const previous = useRef(place);
  useLayoutEffect(() => {
    const goesOn = isPreset(previous.current) && readOwnRules(place) !== null;
    if (place !== previous.current && !goesOn) {
      scrollTo(0, 0);
      document.querySelector("main")?.focus({ preventScroll: true });
    }
    previous.current = place;
  }, [place]);
}

export function RulesScreen({ path: [place = "", packed = ""] }: { path: string[] }) {
  useStore(rulesRevision);
  useFreshStart(place);
  if (place === "") return <RulesList />;
  if (place === "link") return <FromLink packed={packed} />;
  const { copies = [] } = (attachment() ?? {}) as { copies?: RulesCopy[] };
  if (place === "file" && copies.length > 1) return <FromFiles copies={copies} />;
  if (place === "file" && copies[0]) return <FromFile copy={copies[0]} />;
  const file = readOwnRules(place);
  if (file !== null || isPreset(place)) return <Opened id={place} file={file} />;
  return <Refusal title={text().notHere} reasons={[text().notHereWhy]} />;
}

function Opened({ id, file }: { id: string; file: string | null }) {
  const { sheet, findings } = useReading(file === null ? { rules: id } : { text: file });
  if (!sheet) return <Refusal title={text().damaged} reasons={messagesOf(findings)} />;
  return <Editor draft={new Draft(id, sheet)} />;
}
