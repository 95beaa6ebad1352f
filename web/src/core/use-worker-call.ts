import type { CallName, Reply, Request } from "@wasm/yams";
import { useEffect, useState } from "preact/hooks";
import { language } from "../shell/language";
import type { Outcome } from "./attempt";
import { callSolver } from "./learning";

/**
 * The worker's reply to `request`, asked again when that object or the language changes. A null
 * request asks nothing. In a change of language the old reply stays until the new one is there.
 */
export function useWorkerCall<Name extends CallName>(
  name: Name,
  request: Request<Name> | null,
): Outcome<Reply<Name>> {
  const [last, setLast] = useState<Outcome<Reply<Name>> & { request?: object }>({});
  useEffect(() => {
    if (!request) return undefined;
    let wanted = true;
    callSolver(name, request).then(
      (reply) => wanted && setLast({ request, reply }),
      (error: Error) => wanted && setLast({ request, error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [name, request, language.get()]);
  return last.request === request ? last : {};
}
