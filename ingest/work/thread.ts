import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Refusal, UserError } from "@/lib/errors/user-error";
import type { Store } from "@/lib/store/store";
import { type JobInput, type JobName, type JobResult, jobs } from "./jobs";

/** The default is several times this, and no quicker. */
const YOUNG_HEAP_MB = 24;

export type Answer = { result: unknown } | { failure: string; refusal?: Refusal };

/** Somewhere to run jobs, one after another. */
export interface Thread {
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobResult<Name>>;
  isAlive(): boolean;
  stop(): Promise<unknown>;
}

export function thisThread(store: Store): Thread {
  return {
    async run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobResult<Name>> {
      // Lets the workers' answers in, so that they get more to do.
      await setImmediate();
      return jobs[name](input, async () => store);
    },
    isAlive: () => true,
    stop: async () => {},
  };
}

export function workerThread({ location }: Store, packageRoot: string): Thread {
  const script = join(packageRoot, "dist", "worker.cjs");
  const worker = new Worker(script, {
    workerData: { location },
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const waiting: ((answer: Answer) => void)[] = [];
  let death: Answer | undefined;
  const die = (error: Error) => {
    death ??= { failure: error.message };
    for (const settle of waiting.splice(0)) settle(death);
  };
  worker.on("message", (answer) => {
    waiting.shift()?.(answer);
    // An idle worker does not keep the process from ending.
    if (waiting.length === 0) worker.unref();
  });
  worker.on("error", die);
  worker.on("exit", () => die(new Error("A worker thread stopped")));
  return {
    async run<Name extends JobName>(name: Name, input: JobInput<Name>) {
      worker.ref();
      worker.postMessage({ name, input });
      const answer = death ?? (await new Promise<Answer>((settle) => waiting.push(settle)));
      if ("result" in answer) return answer.result as JobResult<Name>;
      throw answer.refusal
        ? new UserError(answer.failure, answer.refusal)
        : new Error(answer.failure);
    },
    isAlive: () => death === undefined,
    stop: () => worker.removeAllListeners("message").terminate(),
  };
}
