import { spareCore } from "./spare-core";
import { bytesIn, type Stage, type Task } from "./stage";
import type { Thread } from "./thread";

/** Jobs that wait with each worker, so that it is not idle while the calling thread is busy. */
const SPARE_JOBS_PER_WORKER = 14;
const JOBS_PER_WRITE = 8;
/** In usual jobs. Half of a larger one would keep the calling thread from feeding the worker. */
const LARGEST_SPLIT_JOBS = 8;

export interface Team {
  /** The calling thread, if it takes jobs. */
  own?: Thread;
  hired: Thread[];
}

/** Runs every task on one of the team's threads, and writes the results as they come. */
export async function share<Item, Result>(
  stage: Stage<Item, Result>,
  inOrder: readonly Task<Item>[],
  { own, hired }: Team,
): Promise<void> {
  const tasks = inOrder.toReversed();
  const total = bytesIn(tasks);
  // The engine optimises code anew in each thread, which two avoid by running different code.
  const partner = hired.length === 1 && stage.runSplit ? own : undefined;
  const isSplit = (task: Task<Item> | undefined) =>
    partner && task && task.bytes <= LARGEST_SPLIT_JOBS * stage.bytesPerJob;
  const run = (task: Task<Item>, thread: Thread) =>
    partner && thread !== partner && stage.runSplit && isSplit(task)
      ? stage.runSplit(task.items, thread, partner)
      : stage.run(task.items, thread);

  const results: Result[] = [];
  let done = 0;
  let writing = Promise.resolve();
  const write = () => {
    const ready = results.splice(0);
    writing = writing.then(() => (ready.length > 0 ? stage.write(ready) : undefined));
    return writing;
  };
  const feed = async (thread: Thread, next = () => tasks.pop()) => {
    for (let task = next(); task; task = next()) {
      results.push(await run(task, thread));
      done += task.bytes;
      stage.onProgress(done, total);
      await (results.length >= JOBS_PER_WRITE ? write() : writing);
    }
  };
  // The queues shorten towards the end, so that all threads finish together.
  const spareAt = (place: number) => () => {
    if (tasks.length <= place) return undefined;
    if (isSplit(tasks.at(-1))) return tasks.pop();
    return (tasks[0]?.bytes ?? 0) <= stage.bytesPerJob ? tasks.shift() : undefined;
  };
  const spare = Array.from({ length: SPARE_JOBS_PER_WORKER }, () => hired).flat();
  try {
    await Promise.all([
      ...hired.map((worker) => feed(worker)),
      // A partner takes whole jobs too only where its halves leave it idle.
      own && spareCore(() => !isSplit(tasks.at(-1))).then(() => feed(own)),
      ...spare.map((worker, place) => feed(worker, spareAt(place))),
    ]);
  } finally {
    // After a failure, no thread starts on another.
    tasks.length = 0;
  }
  await write();
}
