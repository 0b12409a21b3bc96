import type { Logger } from "pino";
import { isUserError, type Refusal } from "@/lib/errors/user-error";

const STATUSES: Record<Refusal, number> = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  throttled: 429,
  unavailable: 503,
};

/** What a caller is told. A fault of ours goes to the log, as it may name paths or queries. */
export function failureOf(error: unknown, log: Logger): { error: string; status: number } {
  if (isUserError(error)) return { error: error.message, status: STATUSES[error.refusal] };
  log.error({ err: error }, "request failed");
  return { error: "Outlay failed to answer. The server's log says why.", status: 500 };
}
