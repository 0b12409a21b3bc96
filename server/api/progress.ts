import type { Logger } from "pino";
import { failureOf } from "./failure";

const NDJSON = "application/x-ndjson";

/**
 * Long work's result as JSON or, for a caller that accepts it, a line each: any number of
 * `{ progress }`, then `{ summary }` or `{ error, status }`.
 */
export function withProgress<Progress>(
  request: Request,
  log: Logger,
  work: (onProgress?: (progress: Progress) => void) => Promise<unknown>,
): Promise<unknown> | Response {
  if (!request.headers.get("accept")?.includes(NDJSON)) return work();
  let isHeard = true;
  const lines = new ReadableStream({
    start(controller) {
      const send = (line: object) =>
        isHeard && controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
      void work((progress) => send({ progress }))
        .then(
          (summary) => ({ summary }),
          (error) => failureOf(error, log),
        )
        .then(send)
        .then(() => isHeard && controller.close());
    },
    cancel() {
      isHeard = false;
    },
  });
  // Compression, here or in a proxy, would hold the lines back.
  const headers = {
    "content-type": NDJSON,
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
  };
  return new Response(lines, { headers });
}
