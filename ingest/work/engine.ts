import { setFlagsFromString } from "node:v8";

/** Less is read, in all or in one job, before the engine's garbage adds up to much. */
const LONG_IMPORT_BYTES = 2 ** 30;
const LONG_JOB_BYTES = 2 ** 27;

/** Suits the engine to a large import. It lasts for the process, so a running server does not call it. */
export function tuneEngine(bytes: number, largestJobBytes: number): void {
  // Each thread optimises its code anew, and again for each log version that it meets, which by
  // default takes a third of an import.
  setFlagsFromString("--max-inlined-bytecode-size=30");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=30");
  setFlagsFromString("--no-turbo-inline-array-builtins");
  // The engine would take a long run's objects for lasting ones, and discard optimised code each
  // time that it changed its mind.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // Every core has its own work already.
  setFlagsFromString("--no-parallel-scavenge");
  if (process.versions.node.startsWith("20.")) {
    // Later engines have a cheaper tier in between, and not this flag.
    setFlagsFromString("--interrupt-budget=400000");
  } else {
    // Their young heap would grow to 200 MB.
    setFlagsFromString("--semi-space-growth-factor=1");
  }
  // By default, garbage may grow to three times what is in use.
  if (bytes > LONG_IMPORT_BYTES || largestJobBytes > LONG_JOB_BYTES)
    setFlagsFromString("--heap-growing-percent=50");
}
