import { digestOf } from "@/lib/ledger/digest";
import type { InputEvent } from "@/lib/ledger/evidence";
import type { ThreadWriter } from "../source";

/**
 * Adds an input that follows the record `parent`. A rewind makes a second prompt follow the same
 * record, so an empty input named for that record is put before each. Only the first one stays
 * when events are united, and the second prompt then points back to it.
 *
 * A prompt that opens its thread points to nothing, or it would pass for a resume's.
 */
export function addPrompt(
  thread: ThreadWriter,
  input: InputEvent,
  parent: string | undefined,
  opens = false,
) {
  if (parent) {
    const id = digestOf(`after ${parent}`);
    thread.add({ kind: "input", id, at: input.at, blocks: [] });
    if (!opens) input.parent = id;
  }
  thread.add(input);
}
