// What users must know of the storage that holds their games. The children of each notice are the
// way out, such as a button that downloads.
import type { ComponentChildren } from "preact";
import { text } from "./messages";
import { isBlocked } from "./storage";

interface Props {
  children?: ComponentChildren;
}

/** A band that stays for as long as the storage is blocked, or something is `unsaved`. */
export function SaveWarning({ unsaved, children }: Props & { unsaved: boolean }) {
  if (!unsaved && !isBlocked()) return null;
  return (
    <div class="save-notice warn" data-testid="save-notice">
      <p role="alert">{isBlocked() ? text().blocked : text().full}</p>
      {children}
    </div>
  );
}

/** Safari, and so every browser on iOS, deletes the storage of a site that is not installed. */
function deletionAdvice(): string | undefined {
  const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: true };
  if (standalone || matchMedia("(display-mode: standalone)").matches) return undefined;
  const isMac = userAgent.includes("Macintosh");
  // An iPad passes itself off as a Mac.
  if (/iPhone|iPad/.test(userAgent) || (isMac && maxTouchPoints > 1)) return text().deletedOnIos;
  return isMac && userAgent.includes("Version/") ? text().deletedBySafari : undefined;
}

/** Says how to keep games, in the browsers that would delete them. */
export function DeletionNotice({ children }: Props) {
  const advice = deletionAdvice();
  if (!advice || isBlocked()) return null;
  return (
    <div class="notice warn stack" data-testid="deletion-notice">
      <p>{advice}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
