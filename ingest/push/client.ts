import { promisify } from "node:util";
import { gzip } from "node:zlib";
import pRetry from "p-retry";
import type * as z from "zod";
import { messageOf, type Refusal, UserError } from "@/lib/errors/user-error";
import { holdingsSchema, receiptSchema } from "@/lib/push/protocol";

const REQUEST_PATIENCE_MS = 120_000;
const BACKOFF = { minTimeout: 250, maxTimeout: 15_000, randomize: true };

export interface ClientOptions {
  url: URL;
  token: string;
  /** How often a request is repeated while the server or its database is away. */
  retries: number;
  forever?: boolean;
  warn(message: string): void;
}

function refusalOf(status: number): Refusal {
  if (status >= 500 || status === 408 || status === 429) return "unavailable";
  return status === 400 || status === 413 ? "invalid" : "forbidden";
}

/** Talks to a team server. Every request is safe to repeat. */
export function pushClient({ url, token, retries, forever, warn }: ClientOptions) {
  async function askOnce<Answer>(schema: z.ZodType<Answer>, body?: Buffer): Promise<Answer> {
    const unreachable = (error: Error): never => {
      const reason = messageOf(error.cause ?? error) || "the connection was refused";
      throw new UserError(`Cannot reach ${url.origin}: ${reason}`, "unavailable");
    };
    const response = await fetch(new URL("/api/push", url), {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/gzip" },
      body: body as BodyInit | undefined,
      // Evidence goes only where the user said.
      redirect: "manual",
      signal: AbortSignal.timeout(REQUEST_PATIENCE_MS),
    }).catch(unreachable);
    const answer = await response
      .json()
      .catch((error) => (error instanceof SyntaxError ? null : unreachable(error)));
    const checked = schema.safeParse(answer);
    if (response.ok && checked.success) return checked.data;
    const reason =
      answer?.error ?? `${url.origin} answered ${response.status}, and not as Outlay does`;
    throw new UserError(String(reason), refusalOf(response.status));
  }

  const ask = <Answer>(schema: z.ZodType<Answer>, body?: Buffer) =>
    pRetry(() => askOnce(schema, body), {
      ...BACKOFF,
      retries: forever ? Number.POSITIVE_INFINITY : retries,
      shouldRetry({ error }) {
        const mayPass = error instanceof UserError && error.refusal === "unavailable";
        if (mayPass) warn(`${error.message}. Trying again.`);
        return mayPass;
      },
    });

  return {
    holdings: () => ask(holdingsSchema),
    send: async (lines: readonly string[]) =>
      ask(receiptSchema, await promisify(gzip)(lines.join("\n"))),
  };
}
