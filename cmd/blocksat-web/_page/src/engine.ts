// Hands questions to workers. WebAssembly cannot be interrupted, so a question is stopped by ending its worker.

import { attachment, attachmentName } from "./attachments";
import type { FromWorker, Question, Reply, ToWorker } from "./protocol";
import { compileEngine } from "./unpack";

// A worker never gives memory back, so one that has grown past this is not kept.
const mostIdleMemory = 256 * 2 ** 20;

const workerURL = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
const compiled = compileEngine();
let idle: Worker | undefined = new Worker(workerURL);

function crashed(cause: string): Reply {
  if (/out of memory|allocat/i.test(cause)) {
    const advice = "What you typed is still here. Try fewer words or blocks, or another way under “How it was solved”.";
    return { crashed: true, tone: "open", headline: "This needs more memory than the page may use", details: [advice] };
  }
  const details = ["What you typed is still here.", cause.split("\n", 1).join()];
  return { crashed: true, tone: "open", headline: "The solver could not run", details };
}

function gone(key: string): Reply {
  const details = ["This browser has not kept it. Choose the file again, or press “Use the built-in one”."];
  return { tone: "no", headline: `Your file ${attachmentName(key)} is gone`, details };
}

/** Resolves to the last reply, or to undefined once the signal stops the work. A failure is a reply too. */
export async function ask(
  { attached, ...question }: Question,
  signal?: AbortSignal,
  onProgress?: (reply: Reply) => void,
): Promise<Reply | undefined> {
  const engine = await compiled.catch(String);
  const file = attached ? await attachment(attached) : question.file;
  if (signal?.aborted) {
    return undefined;
  }
  if (attached && !file) {
    return gone(attached);
  }
  if (typeof engine === "string") {
    return crashed(engine);
  }
  const worker = idle ?? new Worker(workerURL);
  idle = undefined;
  return new Promise((resolve) => {
    const stop = () => finish(undefined, false);
    function finish(reply: Reply | undefined, reusable: boolean): void {
      signal?.removeEventListener("abort", stop);
      worker.onmessage = null;
      worker.onerror = null;
      if (reusable && !idle) {
        idle = worker;
      } else {
        worker.terminate();
      }
      resolve(reply);
    }
    signal?.addEventListener("abort", stop);
    worker.onerror = (event) => {
      event.preventDefault();
      finish(crashed(event.message || "the browser did not start a worker"), false);
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("crash" in data) {
        finish(crashed(data.crash), false);
      } else if (data.last) {
        finish(data.reply, data.memory < mostIdleMemory);
      } else {
        onProgress?.(data.reply);
      }
    };
    worker.postMessage({ engine, question: { ...question, file } } satisfies ToWorker);
  });
}
