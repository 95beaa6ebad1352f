// The page's side of the worker.
import type { CallName, Reply, Request } from "@wasm/yams";
import { language } from "../shell/language";
import type { WorkerReply, WorkerRequest } from "./protocol";

// Only known while this script first runs. Empty when it is inline.
const scriptUrl = (document.currentScript as HTMLScriptElement | null)?.src ?? "";

/** A strict CSP allows only a worker with an address; file:// allows only a blob. */
const workerUrl = () =>
  scriptUrl.startsWith("http")
    ? new URL("worker.js", scriptUrl)
    : URL.createObjectURL(new Blob([yamsRuntime.source], { type: "text/javascript" }));

export class SolverThread {
  private readonly worker = new Worker(workerUrl());
  private readonly waiting = new Map<number, (answer: WorkerReply) => void>();
  private nextId = 0;
  /** Whether the worker could not start or has crashed. It answers no more. */
  failed = false;

  constructor(binary: ArrayBuffer) {
    this.worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => this.settle(data);
    this.worker.onerror = ({ message }) => this.fail(message || "worker.js did not load");
    this.worker.postMessage(binary);
  }

  async ask<Name extends CallName>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
    // A function cannot be sent, and the module has its own plural rules.
    const texts = YAMS_CATALOGUES[language.get()]?.texts;
    const catalogues = texts ? { [language.get()]: { texts } } : {};
    const question: WorkerRequest = { id: this.nextId++, name, request, catalogues };
    const answer = await new Promise<WorkerReply>((resolve) => {
      this.waiting.set(question.id, resolve);
      this.worker.postMessage(question);
    });
    if ("error" in answer) throw new Error(answer.error);
    return answer.reply as Reply<Name>;
  }

  private settle(answer: WorkerReply) {
    this.waiting.get(answer.id)?.(answer);
    this.waiting.delete(answer.id);
  }

  private fail(error: string) {
    this.failed = true;
    this.worker.terminate();
    for (const id of this.waiting.keys()) this.settle({ id, error });
  }
}
