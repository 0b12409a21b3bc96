import { addTo } from "@/lib/collections/groups";
import { compareText } from "@/lib/collections/order";
import type {
  CompactionEvent,
  EvidenceBatch,
  InputEvent,
  ThreadHeader,
} from "@/lib/ledger/evidence";
import type { LoggedThread } from "@/lib/ledger/logged";
import type { Call } from "@/lib/ledger/trace";
import { callOf, isSameCall, mergeSighting, uniteBlocks } from "./sightings";

const UNKNOWN_SETUP = { model: "unknown" };

function isNested({ events: [first] }: EvidenceBatch): boolean {
  return first !== undefined && first.kind !== "compaction" && first.nested === true;
}

/** A thread's own log comes before what its parent's log shows of it. */
function compareBatches(one: EvidenceBatch, other: EvidenceBatch): number {
  return (
    Number(isNested(one)) - Number(isNested(other)) ||
    one.position[0] - other.position[0] ||
    one.position[1] - other.position[1] ||
    other.events.length - one.events.length ||
    compareText(JSON.stringify(one), JSON.stringify(other))
  );
}

/** The first batch that knows a fact gives it, except that a run can be given a new title. */
function headerOf(batches: readonly EvidenceBatch[], id: string): ThreadHeader {
  const header: ThreadHeader = { id };
  for (const { thread } of batches) {
    header.parent = header.parent || (thread.parent ?? header.parent);
    header.forkOf ??= thread.forkOf;
    header.dispatchedBy ??= thread.dispatchedBy;
    header.group ??= thread.group;
    header.agentType ??= thread.agentType;
    header.description ??= thread.description;
    header.overhead ??= thread.overhead;
    header.contentless ??= thread.contentless;
    header.project ??= thread.project;
    header.repo ??= thread.repo;
    header.title = thread.title ?? header.title;
  }
  return header;
}

function uniteThread(id: string, batches: EvidenceBatch[]): LoggedThread {
  batches.sort(compareBatches);
  const session = batches[0]?.session ?? id;
  const thread: LoggedThread = { session, header: headerOf(batches, id), events: [], calls: [] };
  const callsById = new Map<string, Call[]>();
  const places = new Map<number, number>();
  let loggedUntil = Number.NEGATIVE_INFINITY;
  // The parent's view of an input has an id of its own, so only time tells whether it is new.
  const isShownAlready = (input: InputEvent) => input.nested && input.at <= loggedUntil;

  const addOnce = (event: InputEvent | CompactionEvent) => {
    const place = places.get(event.id) ?? thread.events.length;
    const known = thread.events[place];
    if (!known) places.set(event.id, thread.events.push(event) - 1);
    else if (known.kind === "input" && event.kind === "input") {
      thread.events[place] = { ...known, blocks: uniteBlocks(known.blocks, event.blocks) };
    }
  };

  for (const batch of batches) {
    const isOwn = !isNested(batch);
    for (const event of batch.events) {
      if (isOwn) loggedUntil = Math.max(loggedUntil, event.at);
      if (event.kind === "call") {
        const sighting = callOf(event, batch.setups[event.setup] ?? UNKNOWN_SETUP);
        const known = callsById.get(event.id)?.findLast((call) => isSameCall(call, sighting));
        if (known) mergeSighting(known, sighting);
        else {
          addTo(callsById, event.id, sighting);
          thread.events.push(sighting);
          thread.calls.push(sighting);
        }
      } else if (event.kind === "compaction" || !isShownAlready(event)) addOnce(event);
    }
  }
  return thread;
}

/** The same threads come out, whatever the batches' order, overlap or repetition. */
export function uniteThreads(batches: readonly EvidenceBatch[]): LoggedThread[] {
  const byThread = new Map<string, EvidenceBatch[]>();
  for (const batch of batches) addTo(byThread, batch.thread.id, batch);
  return [...byThread]
    .sort(([one], [other]) => compareText(one, other))
    .map(([id, own]) => uniteThread(id, own));
}
