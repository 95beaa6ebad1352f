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
  /** It was ended early. */
  stopped?: true;
  /** For a table's game whose draw was checked: that, in a sentence. */
  draw?: string;
  /** Empty until the game is finished. */
  winners: number[];
  players: {
    id: number;
    pseudo: string;
    upper: number;
    bonus: number;
    total: number;
    left?: true;
  }[];
  /** What explains many errors at once. */
  causes: { code: string; message: string }[];
  findings: Finding[];
  findings_left_out?: number;
}

/** A record as another file, and what a person must be told about it. */
export interface Exported {
  text: string;
  /** Of the corrected JSON; for a spreadsheet, of the record that it shows. */
  valid: boolean;
  /** The dice did not fit the seed, so a valid copy does not clear them. */
  seedDropped: boolean;
  /** A sentence for each change. The dropped seed comes first. */
  changes: string[];
  /** A sentence for each error that stays. */
  remaining: string[];
}

/** What a file is. `record` also stands for any file that is not ours. */
export type FileKind =
  | "record"
  | "export"
  | "list"
  | "page"
  | "spreadsheet"
  | "2048-game"
  | "2048-best-scores"
  | "2048-history"
  | "database"
  | "rules";

export interface Contents {
  kind: FileKind;
  /** Not yet verified. That of a `record` or a `page` comes as base64, the others as text. */
  games: RecordSource[];
  /** The text of each rule set of an export that has some. Not yet checked. */
  rules?: string[];
  /** The file ends too soon, and `games` are its whole ones. */
  cutOff: boolean;
  /** That it is cut off, or why it gives no games and where it opens. */
  message?: string;
}

/** What a record is to an entry of the same game that comes before it, at `index`. */
export interface Relative {
  index: number;
  relation: "same" | "earlier" | "later" | "diverged";
}

export interface Verdicts {
  /** One for each record, in order. */
  rows: {
    file: string;
    verdict: Report["verdict"];
    /** The verdict, in a word. */
    label: string;
    /** "Léa 175 · Basile 255". */
    totals: string;
    /** Each cause as a sentence; or with none, the first error. */
    reasons: string[];
  }[];
  /** What `yams verify --csv` prints. */
  csv: string;
}

export interface RecordCalls {
  verdicts: { request: { records: (RecordSource & { file: string })[] }; reply: Verdicts };
  verify: { request: RecordSource; reply: Report };
  /** The report, and the game wherever there is one to show. */
  load: { request: RecordSource; reply: { report: Report; game: Game | null } };
  export: { request: RecordSource & { to: "json" | "csv" }; reply: Exported };
  /** What any file of ours is, and its games. */
  contents: { request: RecordSource; reply: Contents };
  /** For each game, its closest relative among those before it, if it has one. */
  relate: { request: { games: RecordSource[] }; reply: { relatives: (Relative | null)[] } };
  /** Read one byte past `maxBytes` of a record, or past `maxFileBytes` of any file, and no more. */
  about: { request: object; reply: { version: string; maxBytes: number; maxFileBytes: number } };
}
