import type { Store } from "@/lib/store/store";
import type { deriveAloneJob, deriveJob } from "./derive-job";
import type { Reading, ToRead } from "./read-job";

type Derived = Awaited<ReturnType<typeof deriveAloneJob>>;

interface Signatures {
  read: { input: ToRead; result: Reading };
  deriveAlone: { input: Reading; result: Derived };
  readAndDerive: { input: ToRead; result: Derived };
  derive: { input: number[]; result: Awaited<ReturnType<typeof deriveJob>> };
}
export type JobName = keyof Signatures;
export type JobInput<Name extends JobName> = Signatures[Name]["input"];
export type JobResult<Name extends JobName> = Signatures[Name]["result"];

/**
 * What a thread can do. Jobs only read the store; their caller writes. A thread loads no more code
 * than its jobs need, and opens the store only if they do.
 */
export const jobs: {
  [Name in JobName]: (
    input: JobInput<Name>,
    store: () => Promise<Store>,
  ) => Promise<JobResult<Name>>;
} = {
  read: async (input) => (await import("./read-job")).readJob(input),
  deriveAlone: async (reading, store) =>
    (await import("./derive-job")).deriveAloneJob(await store(), reading),
  readAndDerive: async (input, store) =>
    jobs.deriveAlone((await import("./read-job")).readJob(input, { keepsBatches: true }), store),
  derive: async (families, store) =>
    (await import("./derive-job")).deriveJob(await store(), families),
};
