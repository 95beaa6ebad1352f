// #/analysis/RULES/SITUATION, then "play/PLAYER" while it is played on. RULES is a preset's id, or
// "own" where the rules are packed at the end of the address.
import type { Moment, SituationCode } from "@wasm/situation";
import { useLayoutEffect } from "preact/hooks";
import type { Outcome } from "../core/attempt";
import { fromBase64 } from "../core/base64";
import { call, loadWholeCore } from "../core/client";
import { pack, unpack } from "../core/packing";
import { useStateFor } from "../shell/hooks";
import { navigate, type Path, sourceInAddress } from "../shell/router";
import { text } from "./messages";

export type GivenRules = SituationCode["rules"];

const OWN = "own";
const PACKED = "v1.";

export async function goTo({ rules, situation }: SituationCode, more: Path = [], replace = false) {
  const isPreset = typeof rules === "string";
  const source = isPreset ? {} : { packed: PACKED + (await pack(JSON.stringify(rules))) };
  navigate(["analysis", isPreset ? rules : OWN, situation, ...more], { source, replace });
}

export async function openMoment(moment: Moment | { rules: GivenRules }) {
  await loadWholeCore();
  await goTo(call("situation", moment).at);
}

async function unpackRules(packed: string): Promise<GivenRules> {
  const base64 = await unpack(packed.slice(PACKED.length), call("rulesParts", {}).limits.bytes);
  return JSON.parse(new TextDecoder().decode(fromBase64(base64)));
}

/** Neither is set while they are being unpacked. */
export function useRulesInAddress(id: string): Outcome<GivenRules> {
  const packed = id === OWN ? (sourceInAddress().packed ?? "") : null;
  const [unpacked, setUnpacked] = useStateFor<Outcome<GivenRules>>(packed, {});
  useLayoutEffect(() => {
    if (packed === null) return;
    unpackRules(packed).then(
      (reply) => setUnpacked({ reply }),
      () => setUnpacked({ error: text().badRules }),
    );
  }, [packed]);
  return packed === null ? { reply: id } : unpacked;
}
