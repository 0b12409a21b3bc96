import { setTimeout } from "node:timers/promises";
import { messageOf, UserError } from "@/lib/errors/user-error";
import { WRITE_PATIENCE_MS } from "./database";

const RETRY_MS = 5;

/** SQLite's own wait would block the thread, and with it a server's other requests. */
export async function whenNotBusy<Result>(attempt: () => Result | Promise<Result>) {
  const deadline = Date.now() + WRITE_PATIENCE_MS;
  while (Date.now() < deadline) {
    try {
      return await attempt();
    } catch (error) {
      if (!messageOf(error).includes("database is locked")) throw error;
      await setTimeout(RETRY_MS);
    }
  }
  throw new UserError("Another process has kept the store locked. Try again.", "unavailable");
}
