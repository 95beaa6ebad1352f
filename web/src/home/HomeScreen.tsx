import example from "generated:example";
import { fileFromText } from "../record/file";
import { openRecord } from "../record/opened";
import { href } from "../shell/router";

export function HomeScreen() {
  return (
    <div class="page">
      <h1>Yam’s</h1>
      <a class="button primary" href={href(["new"])} data-testid="new-game">
        New game
      </a>
      <button type="button" class="button" onClick={() => openRecord(fileFromText("", example))}>
        Example
      </button>
    </div>
  );
}
