import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "@/lib/errors/user-error";
import { HOUR, MINUTE } from "@/lib/time/zone";

export interface Patience {
  signal?: AbortSignal;
  /** Told before each wait for a rate limit. */
  onWait?(milliseconds: number): void;
  /** Stands in for the clock in tests. */
  wait?(milliseconds: number): Promise<unknown>;
}

/** A failure that asking again may cure: a rate limit with its wait, or a forge in trouble. */
export class Setback extends Error {
  readonly waitFor?: number;

  constructor(message: string, waitFor?: number) {
    super(message);
    this.waitFor = waitFor;
  }
}

const MOST_FAILURES = 5;
const MOST_THROTTLES = 8;
const LONGEST_WAIT = HOUR + 5 * MINUTE;
const REQUEST_TIMEOUT = MINUTE;

export function requestSignal({ signal }: Patience): AbortSignal {
  return AbortSignal.any([AbortSignal.timeout(REQUEST_TIMEOUT), ...(signal ? [signal] : [])]);
}

/** A rate limit: `retry-after` says how long, else the reset of a spent allowance, else a minute. */
export function throttled(header: (name: string) => unknown): Setback {
  const either = (name: string) => header(`x-${name}`) ?? header(name);
  const retryAfter = Number(header("retry-after") ?? Number.NaN) * 1000;
  const isSpent = String(either("ratelimit-remaining")) === "0";
  // The forge's own clock, since ours may be off.
  const now = Date.parse(String(header("date"))) || Date.now();
  const untilReset = isSpent ? Number(either("ratelimit-reset")) * 1000 - now + 1000 : Number.NaN;
  return new Setback(
    "its rate limit was reached",
    [retryAfter, untilReset].find((wait) => wait >= 0) ?? MINUTE,
  );
}

/** Asks until there is an answer, waiting out rate limits and backing off from failures. */
export async function patiently<Answer>(
  forge: string,
  { signal, onWait, wait = (milliseconds) => sleep(milliseconds, 0, { signal }) }: Patience,
  ask: (failures: number) => Promise<Answer>,
): Promise<Answer> {
  for (let failures = 0, throttles = 0; ;) {
    try {
      return await ask(failures);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof Setback)) throw error;
      const { waitFor, message } = error;
      const pause =
        waitFor === undefined ? 500 * 2 ** failures++ : Math.max(waitFor, 1000 * 2 ** throttles++);
      if (failures > MOST_FAILURES || throttles > MOST_THROTTLES || pause > LONGEST_WAIT) {
        const advice = "What was read is kept: sync again to carry on.";
        throw new UserError(`${forge} could not be read: ${message}. ${advice}`, "unavailable");
      }
      if (waitFor !== undefined) onWait?.(pause);
      await wait(pause);
    }
  }
}
