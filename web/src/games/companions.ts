// What goes with the games in Export all, and comes back with them.
import { nameMerges } from "../stats/merges";
import { training } from "./training";

export const COMPANIONS = [nameMerges, training];
