import { once } from "node:events";
import { destination, pino, stdTimeFunctions } from "pino";
import * as z from "zod";
import { print, warn } from "@/cli/output/print";
import type { Store } from "@/lib/store/store";
import { startDemoBeside } from "@/server/demo";
import { listen, USUAL_PORT } from "@/server/listen";
import { share } from "@/server/running";

const USE_A_PORT = "Use a port from 0 to 65535";

export const portField = z
  .int(USE_A_PORT)
  .min(0, USE_A_PORT)
  .max(65_535, USE_A_PORT)
  .optional()
  .describe(`The port; by default ${USUAL_PORT}, or any free one if that is taken`);

export const openField = z.boolean().default(true).describe("Do not open a browser");

interface Options {
  host?: string;
  port?: number;
  open?: boolean;
  isDemo?: boolean;
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  const browser = await open(url);
  await once(browser, "close");
}

/** The parent of a demo that another server started ends it by going away. */
function askedToStop(): Promise<unknown> {
  return Promise.race(
    ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"].map((event) => once(process, event)),
  );
}

/** Serves the dashboard until the process is asked to stop, and ends the requests under way. */
export async function runDashboard(
  store: Store,
  { host = "127.0.0.1", port, open, isDemo = false }: Options,
) {
  const accounts = false;
  const level = process.env.OUTLAY_LOG_LEVEL ?? (accounts ? "info" : "warn");
  const formatters = { level: (name: string) => ({ level: name }) };
  const log = pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, destination(2));
  share({
    store,
    log,
    accounts,
    isDemo,
    startDemo: accounts || isDemo ? undefined : startDemoBeside(),
  });

  const stopping = askedToStop();
  const { url, stop } = await listen({ host, port, accounts });
  print(`Outlay is at ${url}`);
  process.send?.({ url });
  if (open)
    openBrowser(url).catch(() => warn("No browser could be opened. Visit the address above."));
  await stopping;
  log.info("stopping");
  await stop();
}
