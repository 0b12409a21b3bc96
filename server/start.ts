import { destination, pino, stdTimeFunctions } from "pino";
import { agentFolders } from "@/ingest/files/find";
import { updateLedger } from "@/ingest/update-ledger";
import type { Store } from "@/lib/store/store";
import { hasAccounts } from "@/lib/store/team/accounts";
import { firstAdminLink } from "./accounts/first-admin";
import { answer } from "./api/answer";
import { startDemoBeside } from "./demo";
import { watchGates } from "./gate-watcher";
import { isLoopback } from "./guard";
import { keepLedger } from "./ledger-keeper";
import { listen } from "./listen";
import type { Service } from "./service";
import { shareApi } from "./shared-api";
import { keepSums } from "./sums-keeper";
import { keepSynced } from "./sync-keeper";

export interface ServerOptions {
  host?: string;
  port?: number;
  accounts?: boolean;
  publicUrl?: URL;
  isDemo?: boolean;
}

/** JSON lines on stderr. One person's own server says only what went wrong. */
function createLog(accounts: boolean) {
  const level = process.env.OUTLAY_LOG_LEVEL ?? (accounts ? "info" : "warn");
  const formatters = { level: (name: string) => ({ level: name }) };
  return pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, destination(2));
}

export async function startServer(store: Store, options: ServerOptions) {
  const { host = "127.0.0.1", port, publicUrl, isDemo } = options;
  // A store that has accounts keeps them on, so that one forgotten flag behind a proxy opens nothing.
  const accounts =
    Boolean(options.accounts || publicUrl) || !isLoopback(host) || (await hasAccounts(store.sql));
  const log = createLog(accounts);
  const ledger = keepLedger(
    () => updateLedger(store),
    (message) => log.warn(message),
  );
  const stopper = new AbortController();
  const service: Service = {
    store,
    log,
    isDemo,
    refreshLedger: ledger.refresh,
    stopping: stopper.signal,
  };
  if (accounts)
    service.auth = await (await import("./accounts/auth")).createAuth(store, log, publicUrl);
  else if (!isDemo) Object.assign(service, { agentFolders, startDemo: startDemoBeside() });
  shareApi((request) => answer(service, request));

  const { url, drain } = await listen({ host, port, log, accounts, publicUrl });
  const joinPath = accounts ? await firstAdminLink(store) : undefined;
  log.info({ url, database: store.dialect }, "listening");
  void ledger.refresh();
  const stopWatchingGates = watchGates(service);
  const syncing = keepSynced(service);
  const summing = keepSums(service);
  return {
    url,
    firstAdminUrl: joinPath && new URL(joinPath, publicUrl ?? url).href,
    async stop() {
      log.info("stopping");
      ledger.stop();
      stopper.abort();
      await stopWatchingGates();
      await Promise.all([drain(), syncing, summing]);
    },
  };
}
