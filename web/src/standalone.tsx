// standalone.html: one game, which `yams export` and `yams open` write into the page.
import { Viewer } from "./record/Viewer";
import { Frame } from "./shell/Frame";
import { isLanguage, language } from "./shell/i18n";
import { href, route } from "./shell/router";
import { start } from "./shell/start";
import { useStore } from "./shell/store";

const { language: code = "", record = "" } = document.documentElement.dataset;
if (isLanguage(code)) language.set(code);

const file = { name: "", base64: record };

function Page() {
  const [, ...path] = useStore(route);
  return (
    <Frame home={href([])} links={[]}>
      <Viewer file={file} path={path} actions={[]} />
    </Frame>
  );
}

start(Page);
