// What the page and its worker say to each other. The worker is first sent the core's binary.
import type { CallName, Reply, Request } from "@wasm/yams";

export interface WorkerRequest {
  id: number;
  name: CallName;
  request: Request<CallName>;
  /** That of the request's language, unless it is English. */
  catalogues: typeof YAMS_CATALOGUES;
}

export type WorkerReply = { id: number; reply: Reply<CallName> } | { id: number; error: string };
