import type { Block } from "@/lib/ledger/evidence";
import { type Fields, idOf, textOf } from "../fields";
import { labelOf } from "../label";
import type { State } from "./state";

const MOST_WORKERS = 200;
const SPAWNED = /"agent_id": ?"([\w-]{1,100})"/;
const THREAD = /"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"/;

/** `/root/review_task_1` says "review task 1", which is all that an encrypted brief leaves. */
export function taskWords(path: unknown): string | undefined {
  return labelOf(textOf(path)?.split("/").at(-1)?.replaceAll("_", " "));
}

export function noteWorker(activity: Fields, { workers }: State): void {
  const call = idOf(activity.id ?? activity.event_id ?? activity.call_id);
  const thread = idOf(activity.agent_thread_id);
  if (!call || !thread || workers.some((known) => known.thread === thread)) return;
  if (workers.push({ call, thread, name: idOf(activity.agent_path) }) > MOST_WORKERS)
    workers.shift();
}

/** A spawn returns at once. The first multi-agent version names the worker there. */
export function spawnedBy(call: string, output: string, { workers }: State): Block["worker"] {
  const thread = SPAWNED.exec(output)?.[1] ?? workers.find((known) => known.call === call)?.thread;
  return thread || output.includes('"task_name"') ? { thread, launched: true } : undefined;
}

export function workerNamed(name: unknown, { workers }: State): Block["worker"] {
  const thread = workers.findLast((known) => known.name === name)?.thread;
  return thread ? { thread } : undefined;
}

/** The first version reports in a notification or in a wait's result, which start with the id. */
export function reportingIn(text: string): Block["worker"] {
  const start = text.slice(0, 200);
  const thread = start.includes('"completed"') ? THREAD.exec(start)?.[1] : undefined;
  return thread ? { thread } : undefined;
}
