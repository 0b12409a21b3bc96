import { changeKey } from "@/lib/changes/change";
import type { Block, ChangeReference, EvidenceBatch } from "@/lib/ledger/evidence";
import type { ThreadTrace } from "@/lib/ledger/trace";
import { shortCommit } from "./cues";

/** A call made a commit, or opened a change. */
export interface WorkEvent {
  /** The index of the step that issued it. */
  step: number;
  at: number;
  commit?: string;
  /** `owner/name#number` */
  opened?: string;
}

export type EventReader = (thread: ThreadTrace) => WorkEvent[];

const keyOf = ({ repo, number }: ChangeReference) =>
  changeKey({ repo: repo.toLowerCase(), number });

/** Results come from the evidence, since one that ends a log enters no window. */
export function eventReader(batches: readonly EvidenceBatch[]): EventReader {
  const results = new Map<string, Block>();
  for (const { thread, events } of batches) {
    for (const event of events) {
      if (event.kind !== "input") continue;
      for (const block of event.blocks) {
        if (block.commitIds || block.change) results.set(`${thread.id} ${block.id}`, block);
      }
    }
  }
  return ({ header, steps }) => {
    const events: WorkEvent[] = [];
    if (results.size === 0) return events;
    for (const [step, { call }] of steps.entries()) {
      for (const { id, commits, opensChange } of call.blocks) {
        const result = commits || opensChange ? results.get(`${header.id} ${id}`) : undefined;
        // One command may do both, and the change that it names is the surer sign.
        if (opensChange && result?.change) {
          events.push({ step, at: call.at, opened: keyOf(result.change) });
        }
        for (const commit of (commits && result?.commitIds) || []) {
          events.push({ step, at: call.at, commit: shortCommit(commit) });
        }
      }
    }
    return events;
  };
}
