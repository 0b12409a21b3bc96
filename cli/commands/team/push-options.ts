import * as z from "zod";
import { jsonField } from "@/cli/output/result";
import { rememberedFor } from "@/ingest/push/remembered";
import { UserError } from "@/lib/errors/user-error";
import { refuseUnknownNames } from "@/lib/push/exclusions";
import { repeatable, toggle } from "@/lib/reports/fields";
import type { Store } from "@/lib/store/store";
import { readOutbox } from "@/lib/store/team/outbox";
import { serverUrlField } from "@/lib/team/server-url";
import { isLoopback } from "@/server/guard";

const name = z.string().trim().min(1);
export const pushOptions = z.object({
  url: serverUrlField.describe("The team server. The first push takes its token from OUTLAY_TOKEN"),
  follow: toggle.describe("Keep running, and send new calls as they are logged"),
  dryRun: toggle.describe("Send nothing, and print each batch that would be sent"),
  exclude: repeatable(name).describe(
    "Leave out this project or repo, now and in later pushes; * is a wildcard",
  ),
  include: repeatable(name).describe("Lift an earlier --exclude"),
  person: name
    .optional()
    .describe("Send the logs that were imported under this name, not your user name"),
  retries: z
    .int()
    .min(0)
    .max(1000)
    .default(10)
    .describe("How often to try again while the server is away"),
  allowHttp: toggle.describe("Send the token and the evidence to another machine without TLS"),
  json: jsonField,
});
export type PushOptions = z.output<typeof pushOptions>;

/** Those of earlier pushes to this server, with what these options add and lift. */
export async function exclusionsFor(
  store: Store,
  { url, exclude, include }: PushOptions,
): Promise<string[]> {
  const earlier = rememberedFor(url).exclude;
  const added = exclude.filter((pattern) => !earlier.includes(pattern));
  if (added.length > 0)
    refuseUnknownNames(
      added,
      (await readOutbox(store.sql)).flatMap(({ names }) => names ?? []),
    );
  const stranger = include.find((pattern) => !earlier.includes(pattern));
  if (stranger)
    throw new UserError(`--include lifts an earlier --exclude, and ${stranger} is not one`);
  return [...earlier, ...added].filter((pattern) => !include.includes(pattern));
}

/** Only a dry run may go without one. */
export function tokenFor({ url, allowHttp, dryRun }: PushOptions): string | undefined {
  if (url.protocol === "http:" && !isLoopback(url.hostname) && !allowHttp) {
    throw new UserError(
      "Over http://, anyone on the way could read the token. Use https://, or add --allow-http.",
    );
  }
  const token = process.env.OUTLAY_TOKEN?.trim() || rememberedFor(url).token;
  if (token ? !/^outlay_[\w-]+$/.test(token) : !dryRun) {
    throw new UserError(
      `Make a token at ${url.origin}/account, and give it in OUTLAY_TOKEN. It starts with outlay_.`,
    );
  }
  return token;
}
