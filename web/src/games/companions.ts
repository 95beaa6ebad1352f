// What goes with the games in Export all, and comes back with them.
import { nameMerges } from "../stats/merges";

export const COMPANIONS = [nameMerges];
