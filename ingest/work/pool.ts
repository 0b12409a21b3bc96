import { availableParallelism } from "node:os";
import type { Store } from "@/lib/store/store";
import type { JobInput, JobName, JobResult } from "./jobs";
import { type Thread, thisThread, workerThread } from "./thread";

const MOST_WORKERS = 4;
/** Enough that a worker is not left idle while this thread writes. */
const JOBS_QUEUED_PER_WORKER = 4;
const JOBS_PER_WRITE = 8;

export interface Task<Item> {
  items: Item[];
  bytes: number;
}

export interface Stage<Name extends JobName, Item> {
  job: Name;
  items: readonly Item[];
  bytesOf(item: Item): number;
  /** A job's usual size. Less than two jobs' worth is not worth starting a worker for. */
  bytesPerJob: number;
  inputOf(items: Item[]): JobInput<Name>;
  /** Called for a few jobs at a time, and never while an earlier call is under way. */
  write(results: JobResult<Name>[]): Promise<void>;
  onProgress(done: number, total: number): void;
}

/** Largest first, so that no worker is left alone with a large one at the end. */
function tasksOf<Item>(stage: Pick<Stage<JobName, Item>, "items" | "bytesOf" | "bytesPerJob">) {
  const sized = stage.items.map((item) => ({ item, bytes: stage.bytesOf(item) }));
  const tasks: Task<Item>[] = [];
  for (const { item, bytes } of sized.sort((first, second) => second.bytes - first.bytes)) {
    const last = tasks.at(-1);
    if (last && last.bytes + bytes <= stage.bytesPerJob) {
      last.items.push(item);
      last.bytes += bytes;
    } else tasks.push({ items: [item], bytes });
  }
  return tasks;
}

export type Pool = <Name extends JobName, Item>(stage: Stage<Name, Item>) => Promise<void>;

/** Lends threads to the work. Workers start only for a stage that is large enough. */
export async function withPool<Result>(store: Store, work: (pool: Pool) => Promise<Result>) {
  const workers: Thread[] = [];
  const threadsFor = (tasks: number, isLarge: boolean): Thread[] => {
    const packageRoot = process.env.OUTLAY_ROOT;
    const wanted = Math.min(tasks, availableParallelism(), MOST_WORKERS);
    while (packageRoot && isLarge && workers.length < wanted) {
      workers.push(workerThread(store, packageRoot));
    }
    const lanes = Array.from({ length: JOBS_QUEUED_PER_WORKER }, () => workers).flat();
    return lanes.length > 0 ? lanes : [thisThread(store)];
  };

  const pool: Pool = async (stage) => {
    const tasks = tasksOf(stage).reverse();
    const total = tasks.reduce((sum, { bytes }) => sum + bytes, 0);
    const results: JobResult<typeof stage.job>[] = [];
    let done = 0;
    let writing = Promise.resolve();
    const write = () => {
      const ready = results.splice(0);
      writing = writing.then(() => (ready.length > 0 ? stage.write(ready) : undefined));
      return writing;
    };
    const feed = async (thread: Thread) => {
      for (let task = tasks.pop(); task; task = tasks.pop()) {
        results.push(await thread.run(stage.job, stage.inputOf(task.items)));
        done += task.bytes;
        stage.onProgress(done, total);
        await (results.length >= JOBS_PER_WRITE ? write() : writing);
      }
    };
    await Promise.all(threadsFor(tasks.length, total > 2 * stage.bytesPerJob).map(feed));
    await write();
  };

  try {
    return await work(pool);
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
