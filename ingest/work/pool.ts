import { availableParallelism } from "node:os";
import type { Store } from "@/lib/store/store";
import { tuneEngine, untuneEngine } from "./engine";
import { rest, wake } from "./resting";
import { share, type Team } from "./share";
import { bytesIn, type Stage, tasksOf } from "./stage";
import { type Thread, thisThread, workerThread } from "./thread";

const MOST_WORKERS = 4;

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
  const teamFor = (tasks: number, isLarge: boolean): Team => {
    const packageRoot = process.env.OUTLAY_ROOT;
    const threads = Math.min(tasks, availableParallelism());
    const joinsIn = mayBlock && threads <= MOST_WORKERS;
    const wanted = Math.min(threads, MOST_WORKERS) - (joinsIn ? 1 : 0);
    while (packageRoot && isLarge && workers.length < wanted) {
      workers.push(wake(store) ?? workerThread(store, packageRoot));
    }
    const hired = workers.slice(0, Math.max(0, wanted));
    return { hired, own: joinsIn || hired.length === 0 ? thisThread(store) : undefined };
  };

  const pool: Pool = (stage) => {
    const tasks = tasksOf(stage);
    const total = bytesIn(tasks);
    const isLarge = total > 2 * stage.bytesPerJob;
    if (isLarge && mayBlock) tuneEngine(total, tasks[0]?.bytes ?? 0);
    return share(stage, tasks, teamFor(tasks.length, isLarge));
  };

  try {
    const result = await work(pool);
    if (!mayBlock) await rest(store, workers.shift());
    return result;
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
    untuneEngine();
  }
}
