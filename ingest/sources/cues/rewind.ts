import { digestOf } from "@/lib/ledger/digest";
import type { InputEvent } from "@/lib/ledger/evidence";
import type { ThreadWriter } from "../source";

/**
 * Adds an input that follows the record `parent`. A rewind makes a second prompt follow the same
 * record, so an empty input named for that record is put before each. Only the first one stays
 * when events are united, and the second prompt then points back to it.
 */
export function addPrompt(thread: ThreadWriter, input: InputEvent, parent: string | undefined) {
  if (parent) {
    input.parent = digestOf(`after ${parent}`);
    thread.add({ kind: "input", id: input.parent, at: input.at, blocks: [] });
  }
  thread.add(input);
}
