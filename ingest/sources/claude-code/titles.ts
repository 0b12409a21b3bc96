import { digestOf } from "@/lib/ledger/digest";
import { type Fields, idOf, textOf } from "../fields";
import { labelOf } from "../label";
import type { ThreadWriter } from "../source";
import type { State } from "./state";

const MOST_SUMMARIES = 20;

/** The field that holds each kind of title, and its rank: a person's outranks the agent's. */
const TITLES = new Map<unknown, [field: string, rank: number]>([
  ["ai-title", ["aiTitle", 1]],
  ["agent-name", ["agentName", 2]],
  ["custom-title", ["customTitle", 3]],
]);

export function isTitle(record: Fields): boolean {
  return TITLES.has(record.type);
}

export function readTitle(record: Fields, thread: ThreadWriter, state: State): void {
  const [field = "", rank = 0] = TITLES.get(record.type) ?? [];
  offer(textOf(record[field]), rank, thread, state);
}

export function holdSummary(record: Fields, state: State): void {
  const leaf = idOf(record.leafUuid);
  const title = labelOf(record.summary);
  if (leaf && title && state.summaries.push([leaf, title]) > MOST_SUMMARIES)
    state.summaries.shift();
}

/** A summary is this thread's title once the record that it names turns out to be here. */
export function matchSummary(thread: ThreadWriter, state: State): void {
  offer(state.summaries.findLast(([leaf]) => leaf === state.lastRecord)?.[1], 0, thread, state);
}

function offer(title: string | undefined, rank: number, thread: ThreadWriter, state: State): void {
  if (!title || rank < (state.title?.rank ?? 0)) return;
  const digest = digestOf(title);
  if (digest !== state.title?.digest) thread.entitle(title);
  state.title = { rank, digest };
}
