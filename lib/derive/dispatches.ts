import { addTo } from "@/lib/collections/groups";
import type { Block, WorkerFacts } from "@/lib/ledger/evidence";
import { arrivingBlocks, type LoggedThread } from "@/lib/ledger/logged";
import type { Call } from "@/lib/ledger/trace";

/** A dispatch in the thread that paid for it, with what its result said. */
export interface Sent {
  thread: LoggedThread;
  call: Call;
  block: Block;
  facts: WorkerFacts;
  failed: boolean;
  workers: LoggedThread[];
}

function sentBy(thread: LoggedThread): Sent[] {
  const byBlock = new Map<number, Sent>();
  for (const call of thread.calls) {
    if (!(call.billed || call.foreign) || call.aside) continue;
    for (const block of call.blocks) {
      if (block.action !== "dispatch") continue;
      byBlock.set(block.id, { thread, call, block, facts: {}, failed: false, workers: [] });
    }
  }
  if (byBlock.size === 0) return [];
  const byWorker = new Map<string | undefined, Sent>();
  for (const { id, worker, failed } of arrivingBlocks(thread)) {
    const sent = byBlock.get(id) ?? (worker?.thread ? byWorker.get(worker.thread) : undefined);
    if (!sent) continue;
    sent.failed ||= failed === true;
    sent.facts.thread ??= worker?.thread;
    sent.facts.group ??= worker?.group;
    sent.facts.lastCallTokens = worker?.lastCallTokens ?? sent.facts.lastCallTokens;
    byWorker.set(sent.facts.thread, sent);
  }
  return [...byBlock.values()];
}

export function firstPromptOf(thread: LoggedThread): Block | undefined {
  for (const block of arrivingBlocks(thread)) {
    if (block.kind === "prompt") return block;
  }
  return undefined;
}

/** Finds the dispatch of each worker: by its id, by its result, by its group, or else by its brief. */
export function matchDispatches(threads: readonly LoggedThread[]) {
  const dispatches = threads.flatMap(sentBy);
  const index = new Map<string, Sent[]>();
  for (const sent of dispatches) {
    const { block, facts } = sent;
    addTo(index, `block ${block.id}`, sent);
    if (facts.thread) addTo(index, `thread ${facts.thread}`, sent);
    if (facts.group) addTo(index, `group ${facts.group}`, sent);
    if (block.dispatch?.briefDigest) addTo(index, `brief ${block.dispatch.briefDigest}`, sent);
  }

  const dispatchOf = new Map<LoggedThread, Sent>();
  const match = (worker: LoggedThread, candidates: Sent[] = []) => {
    const others = candidates.filter(({ thread }) => thread !== worker);
    const sent =
      others.find(({ thread }) => thread.header.id === worker.header.parent) ?? others[0];
    if (!sent || dispatchOf.has(worker)) return;
    dispatchOf.set(worker, sent);
    sent.workers.push(worker);
  };
  const workers = threads
    .filter(({ header }) => header.parent !== undefined && !header.overhead)
    .sort((one, other) => (one.events[0]?.at ?? 0) - (other.events[0]?.at ?? 0));
  for (const worker of workers) {
    const { id, dispatchedBy, group } = worker.header;
    const named = index.get(`thread ${id}`);
    match(worker, index.get(`block ${dispatchedBy}`));
    match(worker, named);
    match(worker, index.get(`group ${group}`));
    // A later dispatch can resume the same worker.
    for (const sent of named ?? []) {
      if (sent.workers.length === 0 && sent.thread !== worker) sent.workers.push(worker);
    }
  }
  for (const worker of workers.filter((one) => !dispatchOf.has(one))) {
    const sameBrief = index.get(`brief ${firstPromptOf(worker)?.digest}`) ?? [];
    const free = sameBrief.filter((sent) => sent.workers.length === 0 && !sent.facts.thread);
    match(worker, free.find((sent) => !sent.failed) ? free.filter((sent) => !sent.failed) : free);
  }
  // A refused dispatch started nothing.
  const started = dispatches.filter(({ failed, workers }) => !failed || workers.length > 0);
  return { dispatches: started, dispatchOf };
}
