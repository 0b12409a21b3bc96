import { addTo } from "@/lib/collections/groups";
import type { LoggedThread } from "@/lib/ledger/logged";
import type { Sent } from "./dispatches";

/** A worker whose parent's log is missing still belongs to that parent's run. */
function runIdOf({ header, session }: LoggedThread): string {
  if (header.parent === undefined) return header.id;
  return session === header.id ? header.parent || header.id : session;
}

/** Groups threads into runs by id: the main thread first, and each worker after its parent. */
export function runsOf(
  threads: readonly LoggedThread[],
  dispatchOf: ReadonlyMap<LoggedThread, Sent>,
): Map<string, LoggedThread[]> {
  const byId = new Map(threads.map((thread) => [thread.header.id, thread]));
  const startOf = ({ events }: LoggedThread) => events[0]?.at ?? 0;
  const inOrder = threads.toSorted((one, other) => startOf(one) - startOf(other));
  const children = new Map<LoggedThread | undefined, LoggedThread[]>();
  for (const thread of inOrder) {
    const { header } = thread;
    header.parent = dispatchOf.get(thread)?.thread.header.id ?? header.parent;
    addTo(children, header.parent ? byId.get(header.parent) : undefined, thread);
  }

  const runs = new Map<string, LoggedThread[]>();
  const placed = new Set<LoggedThread>();
  const roots = children.get(undefined) ?? [];
  const mains = roots.filter(({ header }) => header.parent === undefined);
  // All threads come last, for those that name each other as parents.
  for (const root of [...mains, ...roots, ...inOrder]) {
    const waiting = [root];
    for (let thread = waiting.pop(); thread; thread = waiting.pop()) {
      if (placed.has(thread)) continue;
      placed.add(thread);
      addTo(runs, runIdOf(root), thread);
      for (const child of children.get(thread)?.toReversed() ?? []) waiting.push(child);
    }
  }
  return runs;
}
