// What loads with the first game of real dice, or the first change of a name.
export { RealGame } from "./RealGame";
export { Renaming } from "./Renaming";
