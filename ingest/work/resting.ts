import type { Store } from "@/lib/store/store";
import { MINUTE } from "@/lib/time/zone";
import type { Thread } from "./thread";

// A long run is derived again at each new call, which a worker that has done it before does sooner.

const REST_MS = MINUTE;

const resting = new WeakMap<Store, { worker: Thread; timer: NodeJS.Timeout }>();

export function wake(store: Store): Thread | undefined {
  const { worker, timer } = resting.get(store) ?? {};
  clearTimeout(timer);
  resting.delete(store);
  return worker?.isAlive() ? worker : undefined;
}

/** Keeps one worker for the next job that comes soon. */
export async function rest(store: Store, worker: Thread | undefined): Promise<void> {
  if (!worker) return;
  const earlier = wake(store);
  const timer = setTimeout(() => wake(store)?.stop(), REST_MS).unref();
  resting.set(store, { worker, timer });
  await earlier?.stop();
}
