import { setTimeout as sleep } from "node:timers/promises";

const LOOK_EVERY_MS = 10;
/** Over less time, one long job would pass for a lasting wait. */
const SHORTEST_MEASURE_MS = 400;
const BUSY_CORES = 1.6;

/** Waits until the process has been leaving much of two cores unused, or else until `isOver`. */
export async function spareCore(isOver: () => boolean): Promise<void> {
  const [start, usageAtStart] = [performance.now(), process.cpuUsage()];
  while (!isOver()) {
    await sleep(LOOK_EVERY_MS);
    const elapsedMs = performance.now() - start;
    const { user, system } = process.cpuUsage(usageAtStart);
    const cores = (user + system) / 1000 / elapsedMs;
    if (elapsedMs >= SHORTEST_MEASURE_MS && cores < BUSY_CORES) return;
  }
}
