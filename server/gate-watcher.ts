import { messageOf } from "@/lib/errors/user-error";
import { readContext } from "@/lib/store/context";
import type { Service } from "./service";

/** Time alone makes changes overdue, so gates are checked by the clock and not after writes. */
const CHECK_EVERY_MS = 60_000;

/** Keeps the webhook told, where there is one. Returns the function that stops it. */
export function watchGates({ store, log, isDemo }: Service): () => Promise<void> {
  if (isDemo || !process.env.OUTLAY_GATE_WEBHOOK) return async () => {};
  async function check() {
    const { default: notify } = await import("@/lib/actions/flow/gate-notify");
    await notify.run(await readContext(store), {});
  }
  let checking = Promise.resolve();
  function checkNext() {
    checking = checking.then(check).catch((error) => log.warn(messageOf(error)));
  }
  const timer = setInterval(checkNext, CHECK_EVERY_MS).unref();
  checkNext();
  return () => {
    clearInterval(timer);
    return checking;
  };
}
