import { useEffect, useRef } from "preact/hooks";
import type { ServerFailure } from "./failure";
import { text } from "./messages";

/** Brings itself into sight: on a phone, a link that fails opens the page far above it. */
export function FailureNotice({ failure }: { failure: ServerFailure }) {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    notice.current?.scrollIntoView({ block: "nearest" });
  }, [failure]);
  return (
    <div ref={notice} class="notice bad stack server-error">
      <p role="alert" data-testid="server-error">
        {failure.describe()}
      </p>
      {failure.link && (
        <a class="button" href={failure.link} data-testid="open-on-server">
          {text().openThere}
        </a>
      )}
    </div>
  );
}
