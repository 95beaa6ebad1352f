import { downloadGame } from "../games/archive";
import { Icon } from "../ui/Icon";
import { text } from "./messages";

export const Download = ({ record, testId }: { record: string; testId: string }) => (
  <button type="button" class="button" data-testid={testId} onClick={() => downloadGame(record)}>
    <Icon name="download" />
    {text().download}
  </button>
);
