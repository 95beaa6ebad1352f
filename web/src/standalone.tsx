// standalone.html: one game, which `yams export` and `yams open` write into the page.
import { RecordScreen } from "./record/RecordScreen";
import { start } from "./shell/start";

start(() => <RecordScreen path={[]} />);
