import type { Store } from "@/lib/store/store";
import { deriveJob } from "./derive-job";
import { readJob } from "./read-job";

interface Signatures {
  read: { input: Parameters<typeof readJob>[1]; result: Awaited<ReturnType<typeof readJob>> };
  derive: { input: Parameters<typeof deriveJob>[1]; result: Awaited<ReturnType<typeof deriveJob>> };
}
export type JobName = keyof Signatures;
export type JobInput<Name extends JobName> = Signatures[Name]["input"];
export type JobResult<Name extends JobName> = Signatures[Name]["result"];

/** What a worker thread can do. Jobs only read the store; their caller writes. */
export const jobs: {
  [Name in JobName]: (store: Store, input: JobInput<Name>) => Promise<JobResult<Name>>;
} = { read: readJob, derive: deriveJob };
