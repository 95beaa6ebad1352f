import "style:together";

export { MyTables } from "./MyTables";
export { TableScreen } from "./TableScreen";
