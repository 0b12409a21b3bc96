import { narrowTape, type RunTape } from "@/lib/replay/tape";

/** Puts a run, a thread or a range of a thread's calls in an arm. */
export interface Tag {
  arm: string;
  run: string;
  /** Empty for the whole run. */
  thread: string;
  /** Inclusive and numbered from one, as on the run's page. Both are 0 for all the calls. */
  firstCall: number;
  lastCall: number;
  task: string;
  phase: string;
  passed: boolean | null;
  scores: Record<string, number>;
}

type Range = [first: number, last: number];

const EVERYTHING: Range = [0, Number.POSITIVE_INFINITY];

/** The part of a run that some tags cover. A worker goes with the call that dispatched it. */
export function taggedPart(tape: RunTape, tags: readonly Tag[]): RunTape {
  if (tags.some(({ thread }) => thread === "")) return tape;
  const ranges = new Map<string, Range[]>();
  const cover = (thread: string, range: Range) =>
    ranges.set(thread, [...(ranges.get(thread) ?? []), range]);
  const covers = (thread: string, index: number) =>
    ranges.get(thread)?.some(([first, last]) => index >= first && index <= last) ?? false;
  for (const { thread, firstCall, lastCall } of tags) {
    cover(thread, firstCall === 0 ? EVERYTHING : [firstCall - 1, lastCall - 1]);
  }
  for (const thread of tape.threads) {
    for (const { call, workers } of thread.dispatches) {
      if (covers(thread.id, call)) for (const worker of workers) cover(worker, EVERYTHING);
    }
  }
  return narrowTape(tape, (thread, call, index) => {
    if (index !== undefined) return covers(thread.id, index);
    // A call outside the window goes with the last call before it. Overhead is recorded apart.
    const { calls } = tape.threads.find(({ id }) => id === thread.id) ?? thread;
    return covers(
      thread.id,
      Math.max(
        0,
        calls.findLastIndex(({ at }) => at <= call.at),
      ),
    );
  });
}

/** `12-40`, or empty for all the calls. */
export function callRange({ firstCall, lastCall }: Tag): string {
  return firstCall === 0 ? "" : `${firstCall}-${lastCall}`;
}

export function outcomeText({ passed }: Tag): string {
  if (passed === null) return "";
  return passed ? "pass" : "fail";
}

/** What a tag covers, where that is less than its run. */
export function targetText(tag: Tag): string {
  const worker = tag.thread && tag.thread !== tag.run && `thread ${tag.thread}`;
  return [worker, tag.firstCall > 0 && `calls ${callRange(tag)}`].filter(Boolean).join(", ");
}

/** A score's name is the user's, so it may be that of a method. */
export function scoreOf({ scores }: Pick<Tag, "scores">, name: string): number | null {
  return Object.hasOwn(scores, name) ? (scores[name] ?? null) : null;
}
