import { once } from "node:events";
import * as z from "zod";
import { print, warn } from "@/cli/output/print";
import type { Store } from "@/lib/store/store";
import { USUAL_PORT } from "@/server/listen";
import type { ServerOptions } from "@/server/start";

const USE_A_PORT = "Use a port from 0 to 65535";

export const portField = z
  .int(USE_A_PORT)
  .min(0, USE_A_PORT)
  .max(65_535, USE_A_PORT)
  .optional()
  .describe(`The port; by default ${USUAL_PORT}, or any free one if that is taken`);

export const openField = z.boolean().default(true).describe("Do not open a browser");

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  const browser = await open(url);
  await once(browser, "close");
}

/** The parent of a demo that another server started ends it by going away. */
export const STOP_EVENTS = ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"];

function askedToStop(): Promise<unknown> {
  return Promise.race(STOP_EVENTS.map((event) => once(process, event)));
}

/** Serves the dashboard until the process is asked to stop, and ends the requests under way. */
export async function runDashboard(
  store: Store,
  { open, ...options }: ServerOptions & { open?: boolean },
) {
  const { startServer } = await import("@/server/start");
  const { url, firstAdminUrl, stop } = await startServer(store, options);
  const stopping = askedToStop();
  if (firstAdminUrl) print(`Make the first admin, within a day, at ${firstAdminUrl}`);
  print(`Outlay is at ${url}`);
  process.send?.({ url });
  if (open)
    openBrowser(url).catch(() => warn("No browser could be opened. Visit the address above."));
  await stopping;
  await stop();
}
