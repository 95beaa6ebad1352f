import { useEffect, useRef } from "preact/hooks";
import type { ServerFailure } from "./api";

/** Brings itself into sight: on a phone, a link that fails opens the page far above it. */
export function FailureNotice({ failure }: { failure: ServerFailure }) {
  const notice = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    notice.current?.scrollIntoView({ block: "nearest" });
  }, [failure]);
  return (
    <p ref={notice} class="notice bad server-error" role="alert" data-testid="server-error">
      {failure.describe()}
    </p>
  );
}
