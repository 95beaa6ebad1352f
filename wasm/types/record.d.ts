import type { Game } from "./game";

/** A record, as text or as a file's bytes in any encoding. */
export type RecordSource = { record: string } | { base64: string };

export type Verdict = "valid" | "invalid" | "unreadable";

export interface Finding {
  level: "error" | "warning";
  code: string;
  /** A JSON Pointer into the file. */
  path: string;
  message: string;
  round?: number;
  player?: number;
  claimed?: number | string;
  right?: number | string;
  /** Where the text stops being JSON, with the text on each side of that place. */
  line?: number;
  column?: number;
  before?: string;
  after?: string;
}

/** What `yams verify --json` prints, less `file`. */
export interface Report {
  verdict: Verdict;
  finished: boolean;
  /** Empty until the game is finished. */
  winners: number[];
  players: { id: number; pseudo: string; upper: number; bonus: number; total: number }[];
  /** What explains many errors at once. */
  causes: { code: string; message: string }[];
  findings: Finding[];
  findings_left_out?: number;
}

export interface RecordCalls {
  verify: { request: RecordSource; reply: Report };
  /** The report, and the game wherever there is one to show. */
  load: { request: RecordSource; reply: { report: Report; game: Game | null } };
  export: { request: RecordSource & { to: "json" | "csv" }; reply: { text: string } };
  /** A front end need read no more than `maxBytes + 1` bytes of a file to get its verdict. */
  about: { request: object; reply: { version: string; maxBytes: number } };
}
