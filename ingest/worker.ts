import { parentPort, workerData } from "node:worker_threads";
import { isUserError, messageOf } from "@/lib/errors/user-error";
import { takeTurns } from "@/lib/store/database/turns";
import type { Store } from "@/lib/store/store";
import { type JobInput, type JobName, jobs } from "./work/jobs";
import type { Answer } from "./work/thread";

const inTurn = takeTurns();
let opened: Promise<Store> | undefined;

function store(): Promise<Store> {
  opened ??= import("@/lib/store/open").then(({ openStore }) => openStore(workerData.location));
  return opened;
}

async function answer<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<Answer> {
  try {
    return { result: await jobs[name](input, store) };
  } catch (error) {
    return { failure: messageOf(error), refusal: isUserError(error) ? error.refusal : undefined };
  }
}

parentPort?.on("message", ({ name, input }) =>
  inTurn(async () => parentPort?.postMessage(await answer(name, input))),
);
