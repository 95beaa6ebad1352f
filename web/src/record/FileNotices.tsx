import { text } from "./messages";
import type { Unread } from "./read-files";

/** What could not be read of the files that were handed over. A pasted text has no name. */
export const FileNotices = ({ unopened = [], cutOff = [], refused = [] }: Partial<Unread>) => (
  <>
    {unopened.map((name) => (
      <p key={name} class="notice bad" role="alert">
        {text().unopened(name)}
      </p>
    ))}
    {refused.map(({ name, reason }) => (
      <p key={name} class="notice bad" role="alert" data-testid="refused">
        {name ? text().refused(name, reason) : reason}
      </p>
    ))}
    {cutOff.map((name) => (
      <p key={name} class="notice warn" data-testid="cut-off">
        {name ? text().cutOff(name) : text().textCutOff}
      </p>
    ))}
  </>
);
