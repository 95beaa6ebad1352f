// The part that Our rules loads.
import "style:editor/form";
import "style:editor/blank-sheet";

export { RulesScreen } from "./RulesScreen";
