// In place of the game that the address holds, until it is unpacked. The core then judges it, as it
// does any file.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { call } from "../core/client";
import { justOpened } from "../record/opened";
import { useStateFor, useTitle } from "../shell/hooks";
import { navigate, route, sourceInAddress } from "../shell/router";
import { Banner } from "../ui/Banner";
import { unpackRecord } from "./link";
import { text } from "./messages";

/** `children` are the ways on, where the link does not open. */
export function FromLink({ packed, children }: { packed: string; children: ComponentChildren }) {
  const [failure, fail] = useStateFor<"damaged" | "newer" | null>(packed, null);
  useLayoutEffect(() => {
    unpackRecord(packed, call("about", {}).maxBytes).then((outcome) => {
      if (sourceInAddress().packed !== packed) return;
      if ("failure" in outcome) return fail(outcome.failure);
      const file = { name: "", ...outcome };
      navigate(route.get(), { replace: true, attach: file, source: { packed } });
      justOpened.set([file]);
    });
  }, [packed]);
  useLayoutEffect(() => scrollTo(0, 0), [failure]);
  useTitle(failure ? text().unopened : "");
  if (!failure) return <div class="viewer" aria-busy="true" />;
  return (
    <>
      <Banner title={text().unopened} facts={[]} />
      <div class="page">
        <p class="notice bad" role="alert" data-testid="bad-link">
          {text().failures[failure]}
        </p>
      </div>
      {children}
    </>
  );
}
