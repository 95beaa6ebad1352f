// What index.html offers to do with a record, beyond what the viewer itself does.
import type { Game } from "@wasm/game";
import type { Report } from "@wasm/record";
import type { FunctionComponent } from "preact";
import { GoOnWithRecord } from "../games/GoOn";
import { Share } from "../server/Share";
import type { RecordFile } from "./file";

/** A button in the viewer's toolbar, or nothing where it does not apply. */
export type RecordAction = FunctionComponent<{ file: RecordFile; game: Game; report: Report }>;

export const RECORD_ACTIONS: RecordAction[] = [Share, GoOnWithRecord];
