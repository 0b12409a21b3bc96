import { parentPort, workerData } from "node:worker_threads";
import { isUserError, messageOf } from "@/lib/errors/user-error";
import { takeTurns } from "@/lib/store/database/turns";
import { openStore } from "@/lib/store/open";
import { type JobInput, type JobName, jobs } from "./work/jobs";
import type { Answer } from "./work/thread";

const store = await openStore(workerData.location);
const inTurn = takeTurns();

async function answer<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<Answer> {
  try {
    return { result: await jobs[name](store, input) };
  } catch (error) {
    return { failure: messageOf(error), refusal: isUserError(error) ? error.refusal : undefined };
  }
}

parentPort?.on("message", ({ name, input }) =>
  inTurn(async () => parentPort?.postMessage(await answer(name, input))),
);
