import { nameKey } from "@/lib/compare/arms";
import { findThreadId, idFinder } from "@/lib/compare/id-finder";
import type { Tag } from "@/lib/compare/tag";
import type { TagRequest } from "@/lib/compare/tag-fields";
import { UserError } from "@/lib/errors/user-error";
import { countOf } from "@/lib/format/numbers";
import type { RunTape } from "@/lib/replay/tape";
import { shortThreadId } from "@/lib/runs/names";
import { readRunIds } from "@/lib/store/savings/chosen-runs";
import { readTags, type TagTarget, targetKey } from "@/lib/store/savings/tags";
import { readTapes } from "@/lib/store/savings/tapes";
import type { Sql } from "@/lib/store/store";

const MOST_LISTED = 10;

function placeIn(tape: RunTape | undefined, request: TagRequest): Omit<TagTarget, "run"> {
  const { thread: typed, firstCall = 0, lastCall = 0 } = request;
  const threads = tape?.threads ?? [];
  const ids = threads.map(({ id }) => id);
  const help = `The run's threads are: ${ids.slice(0, MOST_LISTED).map(shortThreadId).join(", ")}${ids.length > MOST_LISTED ? ", ..." : "."}`;
  const thread = findThreadId(typed || (ids[0] ?? ""), ids, help);
  const calls = threads.find(({ id }) => id === thread)?.calls.length ?? 0;
  if (lastCall <= calls) return { thread, firstCall, lastCall };
  throw new UserError(`The thread has ${countOf(calls, "call")}, so it has no call ${lastCall}`);
}

/** Turns what users give into tags, against the runs and the tags that the store holds. */
export async function createTagger(sql: Sql) {
  const everything = { zone: "UTC" };
  const findRun = idFinder(
    "run",
    await readRunIds(sql, everything),
    "To list them, run: outlay runs",
  );
  const stored = await readTags(sql);
  const earlier = new Map(stored.map((tag) => [targetKey(tag), tag]));
  const spellings = new Map<string, string>();
  const spelled = (what: "arm" | "task" | "phase" | "score", name: string) => {
    const key = `${what} ${nameKey(name)}`;
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) ?? name;
  };
  for (const tag of stored) {
    for (const what of ["arm", "task", "phase"] as const) spelled(what, tag[what]);
    for (const name of Object.keys(tag.scores)) spelled("score", name);
  }

  async function targetOf(request: TagRequest): Promise<TagTarget> {
    const run = findRun(request.run);
    if (!request.thread && !request.firstCall)
      return { run, thread: "", firstCall: 0, lastCall: 0 };
    const { value: tape } = await readTapes(sql, { ...everything, run: [run] }).next();
    return { run, ...placeIn(tape, request) };
  }

  async function tagOf(request: TagRequest): Promise<Tag> {
    const target = await targetOf(request);
    const old = earlier.get(targetKey(target));
    const scores = Object.entries(request.scores ?? {}).map(([name, score]) => [
      spelled("score", name),
      score,
    ]);
    return {
      ...target,
      arm: spelled("arm", request.arm),
      task: spelled("task", request.task ?? old?.task ?? ""),
      phase: spelled("phase", request.phase ?? old?.phase ?? ""),
      passed: request.passed ?? old?.passed ?? null,
      scores: { ...old?.scores, ...Object.fromEntries(scores) },
    };
  }

  /** How many of the tags take their target out of another arm. */
  const moved = (tags: readonly Tag[]) =>
    tags.filter((tag) => (earlier.get(targetKey(tag)) ?? tag).arm !== tag.arm).length;

  return { findRun, tagOf, moved };
}
