import type { Thread } from "./thread";

/** Work that is cut into jobs and shared between threads. */
export interface Stage<Item, Result> {
  items: readonly Item[];
  bytesOf(item: Item): number;
  /** A job's usual size. Less than two jobs' worth is not worth starting a worker for. */
  bytesPerJob: number;
  run(items: Item[], thread: Thread): Promise<Result>;
  /** The same in two halves, which is quicker where there are just two threads. */
  runSplit?(items: Item[], first: Thread, second: Thread): Promise<Result>;
  /** Called for a few jobs at a time, and never while an earlier call is under way. */
  write(results: Result[]): Promise<void>;
  onProgress(done: number, total: number): void;
}

export interface Task<Item> {
  items: Item[];
  bytes: number;
}

/**
 * Oversized items come first, so that no worker is left alone with one at the end. The rest keep
 * their order, since neighbours share the store's pages and the roll-up's rows.
 */
export function tasksOf<Item>(
  stage: Pick<Stage<Item, unknown>, "items" | "bytesOf" | "bytesPerJob">,
) {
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

export function bytesIn(tasks: readonly Task<unknown>[]): number {
  return tasks.reduce((sum, { bytes }) => sum + bytes, 0);
}
