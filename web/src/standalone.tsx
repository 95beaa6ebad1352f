// standalone.html: one game, which `yams export` and `yams open` write into the page.
import { VIEWS } from "./app/views";
import { Frame } from "./frame/Frame";
import { start } from "./frame/start";
import { Viewer } from "./record/Viewer";
import { href, route } from "./shell/router";
import { useStore } from "./shell/store";

const { record = "" } = document.documentElement.dataset;

const file = { name: "", base64: record };

function Page() {
  const [, ...path] = useStore(route);
  return (
    <Frame home={href([])} links={[]}>
      <Viewer file={file} path={path} views={VIEWS} actions={[]} />
    </Frame>
  );
}

start(Page);
