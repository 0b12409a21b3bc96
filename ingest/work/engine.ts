import { setFlagsFromString } from "node:v8";

/** Less is read, in all or in one job, before the engine's garbage adds up to much. */
const LONG_IMPORT_BYTES = 2 ** 30;
const LONG_JOB_BYTES = 2 ** 27;

type Flag = readonly [tuned: string, usual: string];

const off = (name: string): Flag => [`--no-${name}`, `--${name}`];
const set = (name: string, tuned: number, usual: number): Flag => [
  `--${name}=${tuned}`,
  `--${name}=${usual}`,
];

const FLAGS = [
  // Each thread compiles its code anew. The top tier repays its cost only on the very hottest.
  set("invocation-count-for-turbofan", 100_000, 3000),
  // The engine would take a long run's objects for lasting ones, and discard optimised code each
  // time that it changed its mind.
  off("allocation-site-pretenuring"),
  // Every core has its own work already.
  off("parallel-scavenge"),
  // The young heap starts at a quarter of a megabyte, and what outlives it is costly to collect.
  set("semi-space-growth-factor", 16, 2),
];
/** By default, garbage may grow to three times what is in use. */
const LITTLE_GARBAGE = set("heap-growing-percent", 50, 0);

const changed = new Set<Flag>();

/** Suits the engine to a large import. It holds for the whole process, so a server does not call it. */
export function tuneEngine(bytes: number, largestJobBytes: number): void {
  const isLong = bytes > LONG_IMPORT_BYTES || largestJobBytes > LONG_JOB_BYTES;
  for (const flag of isLong ? [...FLAGS, LITTLE_GARBAGE] : FLAGS) {
    setFlagsFromString(flag[0]);
    changed.add(flag);
  }
}

/** For what the command does next, such as serving the dashboard. */
export function untuneEngine(): void {
  for (const [, usual] of changed) setFlagsFromString(usual);
  changed.clear();
}
