import { bytesIn, type Stage, type Task } from "./stage";
import type { Thread } from "./thread";

/** Small jobs that wait with each worker, so that it is not idle while the calling thread is busy. */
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
  const partner = hired.length === 1 ? own : undefined;
  const run = ({ items, bytes }: Task<Item>, thread: Thread) => {
    const isSplit =
      partner && thread !== partner && bytes <= LARGEST_SPLIT_JOBS * stage.bytesPerJob;
    return isSplit && stage.runSplit
      ? stage.runSplit(items, thread, partner)
      : stage.run(items, thread);
  };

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
  const spareAt = (place: number) => () =>
    tasks.length > place && (tasks[0]?.bytes ?? 0) <= stage.bytesPerJob ? tasks.shift() : undefined;
  const spare = Array.from({ length: SPARE_JOBS_PER_WORKER }, () => hired).flat();
  try {
    await Promise.all([
      ...hired.concat(own ?? []).map((thread) => feed(thread)),
      ...spare.map((worker, place) => feed(worker, spareAt(place))),
    ]);
  } finally {
    // After a failure, no thread starts on another.
    tasks.length = 0;
  }
  await write();
}
