import { availableParallelism } from "node:os";
import type { Store } from "@/lib/store/store";
import { tuneEngine } from "./engine";
import { type Thread, thisThread, workerThread } from "./thread";

const MOST_WORKERS = 4;
/** Small jobs that wait with each worker, so that it is not idle while this thread is busy. */
const SPARE_JOBS_PER_WORKER = 14;
const JOBS_PER_WRITE = 8;
/** In usual jobs. Half of a larger one would keep this thread from feeding the worker. */
const LARGEST_SHARED_JOBS = 8;

export interface Task<Item> {
  items: Item[];
  bytes: number;
}

export interface Stage<Item, Result> {
  items: readonly Item[];
  bytesOf(item: Item): number;
  /** A job's usual size. Less than two jobs' worth is not worth starting a worker for. */
  bytesPerJob: number;
  /** `partner` is given where it is quicker that each of two threads does one half of every job. */
  run(items: Item[], thread: Thread, partner?: Thread): Promise<Result>;
  /** Called for a few jobs at a time, and never while an earlier call is under way. */
  write(results: Result[]): Promise<void>;
  onProgress(done: number, total: number): void;
}

/**
 * Oversized items come first, so that no worker is left alone with one at the end. The rest keep
 * their order, since neighbours share the store's pages and the roll-up's rows.
 */
function tasksOf<Item>(stage: Pick<Stage<Item, unknown>, "items" | "bytesOf" | "bytesPerJob">) {
  const sized = stage.items.map((item) => ({ item, bytes: stage.bytesOf(item) }));
  const excess = ({ bytes }: { bytes: number }) => Math.max(0, bytes - stage.bytesPerJob);
  const tasks: Task<Item>[] = [];
  for (const { item, bytes } of sized.sort((first, second) => excess(second) - excess(first))) {
    const last = tasks.at(-1);
    if (last && last.bytes + bytes <= stage.bytesPerJob) {
      last.items.push(item);
      last.bytes += bytes;
    } else tasks.push({ items: [item], bytes });
  }
  return tasks;
}

export type Pool = <Item, Result>(stage: Stage<Item, Result>) => Promise<void>;

export interface PoolOptions {
  /** The calling thread has nothing else to do, as in a command, so it takes jobs too. */
  mayBlock?: boolean;
}

/** Lends threads to the work. Workers start only for a stage that is large enough. */
export async function withPool<Result>(
  store: Store,
  { mayBlock }: PoolOptions,
  work: (pool: Pool) => Promise<Result>,
) {
  const workers: Thread[] = [];
  /** `own` is the calling thread, if it takes jobs. */
  const teamFor = (tasks: number, isLarge: boolean): { own?: Thread; hired: Thread[] } => {
    const packageRoot = process.env.OUTLAY_ROOT;
    const threads = Math.min(tasks, availableParallelism());
    const joinsIn = mayBlock && threads <= MOST_WORKERS;
    const wanted = Math.min(threads, MOST_WORKERS) - (joinsIn ? 1 : 0);
    while (packageRoot && isLarge && workers.length < wanted) {
      workers.push(workerThread(store, packageRoot));
    }
    const hired = workers.slice(0, Math.max(0, wanted));
    return { hired, own: joinsIn || hired.length === 0 ? thisThread(store) : undefined };
  };

  const pool: Pool = async <Item, Done>(stage: Stage<Item, Done>) => {
    const tasks = tasksOf(stage).reverse();
    const total = tasks.reduce((sum, { bytes }) => sum + bytes, 0);
    const results: Done[] = [];
    const isLarge = total > 2 * stage.bytesPerJob;
    if (isLarge && mayBlock) tuneEngine(total, tasks.at(-1)?.bytes ?? 0);
    const { own, hired } = teamFor(tasks.length, isLarge);
    // The engine optimises code anew in each thread, which two avoid by running different code.
    const partner = hired.length === 1 ? own : undefined;
    const partnerFor = ({ bytes }: Task<Item>) =>
      bytes <= LARGEST_SHARED_JOBS * stage.bytesPerJob ? partner : undefined;
    let done = 0;
    let writing = Promise.resolve();
    const write = () => {
      const ready = results.splice(0);
      writing = writing.then(() => (ready.length > 0 ? stage.write(ready) : undefined));
      return writing;
    };
    const feed = async (thread: Thread, next: () => (typeof tasks)[number] | undefined) => {
      for (let task = next(); task; task = next()) {
        results.push(await stage.run(task.items, thread, partnerFor(task)));
        done += task.bytes;
        stage.onProgress(done, total);
        await (results.length >= JOBS_PER_WRITE ? write() : writing);
      }
    };
    const inOrder = () => tasks.pop();
    // The queues shorten towards the end, so that all threads finish together.
    const spareAt = (place: number) => () =>
      tasks.length > place && (tasks[0]?.bytes ?? 0) <= stage.bytesPerJob
        ? tasks.shift()
        : undefined;
    const spare = Array.from({ length: SPARE_JOBS_PER_WORKER }, () => hired).flat();
    await Promise.all([
      ...hired.concat(own ?? []).map((thread) => feed(thread, inOrder)),
      ...spare.map((worker, place) => feed(worker, spareAt(place))),
    ]);
    await write();
  };

  try {
    return await work(pool);
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
