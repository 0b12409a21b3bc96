import type { RunTrace, ThreadTrace } from "@/lib/ledger/trace";
import type { Cue, RunCue } from "./cues";
import type { EventReader, WorkEvent } from "./events";
import type { Correction } from "./link-run";
import { lessonsOf } from "./places";

/** What a log holds in place of a branch when none is checked out. */
const DETACHED = "HEAD";

export interface Sighting {
  cues: RunCue[];
  events: Map<ThreadTrace, WorkEvent[]>;
  /** The repos in which it opened a change. */
  openedIn: string[];
}

function branchesOf({ threads }: RunTrace): Set<string | undefined> {
  const branches = new Set<string | undefined>();
  for (const { steps, asides } of threads) {
    for (const { call } of steps) branches.add(call.setup.branch);
    for (const call of asides) branches.add(call.setup.branch);
  }
  return branches;
}

/** All in a run that could tie it to a change, whether or not that change is known yet. */
export function sight(
  run: RunTrace,
  eventsOf: EventReader,
  corrections: readonly Correction[],
  defaultBranches: readonly string[],
): Sighting {
  const events = new Map(run.threads.map((thread) => [thread, eventsOf(thread)]));
  const all = [...events.values()].flat();
  const opened = all.flatMap((event) => event.opened ?? []);
  const openedIn = opened.map((key) => key.slice(0, key.lastIndexOf("#")));
  const branches = branchesOf(run);
  for (const branch of [DETACHED, ...defaultBranches]) branches.delete(branch);
  const cuesOf = (kind: Cue["kind"], values: Iterable<string | undefined>) =>
    [...new Set(values)].flatMap((value) => (value ? [{ run: run.id, kind, value }] : []));
  const commits = all.map((event) => event.commit);
  const lessons = lessonsOf(run, openedIn).map((lesson) => JSON.stringify(lesson));
  const cues = [
    ...cuesOf("branch", branches),
    ...cuesOf("commit", commits),
    ...cuesOf("change", [...opened, ...corrections.map(({ change }) => change)]),
    ...cuesOf("repo", lessons),
  ];
  return { cues, events, openedIn };
}
