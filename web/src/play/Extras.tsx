import type { Step } from "@wasm/play";
import { RulesReference } from "../rules/RulesReference";
import { CoachChoice } from "./Choice";
import { Download } from "./Download";
import { rulesToPlay } from "./game-rules";

/** What a game needs now and then, under its cards. `keys` is a sentence on the keyboard. */
export const Extras = ({ match, record, keys }: Step & { keys?: string }) => (
  <>
    <RulesReference rules={rulesToPlay(match.rules)} />
    {match.turn && !match.atTable && (
      <>
        <CoachChoice />
        <div class="row">
          <Download record={record} testId="download" />
        </div>
        <small class="wide-only">{keys}</small>
      </>
    )}
  </>
);
