// What index.html offers to do with a record, beyond what the viewer itself does.
import { GoOnWithRecord } from "../games/GoOn";
import type { RecordAction } from "../record/view";
import { Share } from "../share/Share";

export const ACTIONS: RecordAction[] = [GoOnWithRecord, Share];
