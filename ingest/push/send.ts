import { isUserError } from "@/lib/errors/user-error";
import type { Receipt } from "@/lib/push/protocol";

/** Evidence shrinks about fivefold, which keeps a request under a proxy's usual limit of 1 MB. */
const CHARACTERS_PER_REQUEST = 2 ** 20;
/** More than this, and the fault is not in the batches. */
const MOST_REFUSALS = 10;

export interface Sent {
  batches: number;
  calls: Receipt;
  /** Why the server turned down each batch that it did. */
  refusals: string[];
}

/** Sends batches a few at a time. One that the server refuses does not hold back the others. */
export async function sendBatches(
  batches: AsyncIterable<string> | Iterable<string>,
  send: (lines: readonly string[]) => Promise<Receipt>,
  onProgress: (sent: Sent) => void = () => {},
): Promise<Sent> {
  const sent: Sent = { batches: 0, calls: { added: 0, known: 0, foreign: 0 }, refusals: [] };

  async function deliver(lines: string[]): Promise<void> {
    try {
      const receipt = await send(lines);
      for (const kind of ["added", "known", "foreign"] as const) sent.calls[kind] += receipt[kind];
      sent.batches += lines.length;
      onProgress(sent);
    } catch (error) {
      if (
        !isUserError(error) ||
        error.refusal !== "invalid" ||
        sent.refusals.length >= MOST_REFUSALS
      )
        throw error;
      if (lines.length === 1)
        sent.refusals.push(`Session ${JSON.parse(lines[0] ?? "").session}: ${error.message}`);
      else for (const half of [lines.splice(0, lines.length / 2), lines]) await deliver(half);
    }
  }

  let lines: string[] = [];
  let size = 0;
  for await (const batch of batches) {
    if (size > 0 && size + batch.length > CHARACTERS_PER_REQUEST) {
      await deliver(lines);
      lines = [];
      size = 0;
    }
    lines.push(batch);
    size += batch.length;
  }
  if (lines.length > 0) await deliver(lines);
  return sent;
}
