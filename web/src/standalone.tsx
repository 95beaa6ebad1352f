// standalone.html: one game, which `yams export` and `yams open` write into the page.
import { VIEWS } from "./app/views";
import { Frame } from "./frame/Frame";
import { start } from "./frame/start";
import { Viewer } from "./record/Viewer";
import { isLanguage, language } from "./shell/i18n";
import { href, route } from "./shell/router";
import { useStore } from "./shell/store";

const { language: code = "", record = "" } = document.documentElement.dataset;
if (isLanguage(code)) language.set(code);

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
