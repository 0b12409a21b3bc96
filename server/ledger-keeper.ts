import { takeTurns } from "@/lib/store/database/turns";

/** How soon a server takes up what another process left underived when it was killed. */
const LOOK_EVERY_MS = 10_000;

/** Runs one update at a time. Callers who arrive during one share the next. */
export function keepLedger(update: () => Promise<string[]>, warn: (message: string) => void) {
  const inTurn = takeTurns();
  let next: Promise<void> | undefined;
  let lastWarnings: string[] = [];

  function refresh(): Promise<void> {
    next ??= inTurn(async () => {
      next = undefined;
      const warnings = await update().catch((error: Error) => [error.message]);
      for (const warning of warnings) if (!lastWarnings.includes(warning)) warn(warning);
      lastWarnings = warnings;
    });
    return next;
  }

  const timer = setInterval(refresh, LOOK_EVERY_MS).unref();
  return { refresh, stop: () => clearInterval(timer) };
}
