import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Queryable } from "./database";

/** In pages of the write-ahead log. */
const LONG_LOG = 512;
/** At this length the writer empties the log itself, which covers a thread that lags or has failed. */
export const OVERLONG_LOG = 4096;

const CHECKPOINTER = `
  const { parentPort, workerData: path } = process.getBuiltinModule("node:worker_threads");
  const database = new (process.getBuiltinModule("node:sqlite").DatabaseSync)(path);
  parentPort.on("message", () => {
    database.exec("PRAGMA wal_checkpoint(PASSIVE)");
    parentPort.postMessage("done");
  });`;

/** Moving the log into the store's file is mostly waiting for the disk, so another thread does it. */
export function checkpointsFor(writer: Queryable, path: string) {
  let worker: Worker | undefined;
  let running: Promise<void> | undefined;

  async function checkpointIfDue(): Promise<void> {
    const { rows } = await writer.query("PRAGMA wal_checkpoint(NOOP)", []);
    if ((rows as { log: number }[]).some(({ log }) => log >= LONG_LOG)) {
      worker ??= new Worker(CHECKPOINTER, { eval: true, execArgv: [], workerData: path });
      worker.ref();
      worker.postMessage("start");
      await once(worker, "message");
      worker.unref();
    }
    // A failure never gets here, so there is no second attempt.
    running = undefined;
  }

  return {
    afterWrite(): void {
      running ??= checkpointIfDue().catch(() => {});
    },
    async stop(): Promise<void> {
      await running;
      await worker?.terminate();
    },
  };
}
