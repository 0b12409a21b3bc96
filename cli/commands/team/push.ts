import { once } from "node:events";
import { userInfo } from "node:os";
import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import { catchUp } from "@/cli/frame/catch-up";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { print, printJson, warn } from "@/cli/output/print";
import { jsonField } from "@/cli/output/result";
import { followLogs } from "@/ingest/follow";
import { pushClient } from "@/ingest/push/client";
import { outgoing } from "@/ingest/push/outgoing";
import { remember, rememberedFor } from "@/ingest/push/remembered";
import { sendBatches } from "@/ingest/push/send";
import { UserError } from "@/lib/errors/user-error";
import { harmless } from "@/lib/format/harmless";
import { countOf } from "@/lib/format/numbers";
import { refuseUnknownNames } from "@/lib/push/exclusions";
import { repeatable, toggle } from "@/lib/reports/fields";
import type { Store } from "@/lib/store/store";
import { readOutbox } from "@/lib/store/team/outbox";
import { readVersion } from "@/lib/store/values";
import { serverUrlField } from "@/lib/team/server-url";
import { isLoopback } from "@/server/guard";
import { leftOutNotes, sentText } from "./push-summary";

const FOLLOW_PAUSE_MS = 2000;

const name = z.string().trim().min(1);
const input = z.object({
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
type Input = z.output<typeof input>;

async function exclusionsFor(store: Store, { url, exclude, include }: Input): Promise<string[]> {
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

async function push(store: Store, options: Input, token: string | undefined) {
  const { url, follow, dryRun, retries } = options;
  await catchUp(store);
  const exclude = await exclusionsFor(store, options);
  if (!dryRun) remember(url, { exclude });
  if (exclude.length > 0) warn(`Leaving out: ${exclude.join(", ")}`);

  const client = pushClient({ url, token: token ?? "", retries, forever: follow, warn });
  const holdings = token ? await client.holdings() : { person: "", held: [], deleted: [] };
  const person = options.person ?? userInfo().username;
  const { batches, leftOut } = outgoing(store, { person, exclude }, holdings);

  if (dryRun) {
    let count = 0;
    for await (const batch of batches()) {
      count++;
      if (!process.stdout.write(`${harmless(batch)}\n`)) await once(process.stdout, "drain");
    }
    for (const note of [
      `Would send ${countOf(count, "batch", "batches")}.`,
      ...leftOutNotes(leftOut),
    ])
      warn(note);
    return;
  }

  remember(url, { token });
  warn(`Pushing to ${url.origin} as ${holdings.person}`);
  async function sendWhatIsNew(isFirst: boolean) {
    const sent = await sendBatches(batches(), client.send);
    if (!isFirst && sent.batches + sent.refusals.length === 0) return;
    for (const note of [...sent.refusals, ...(isFirst ? leftOutNotes(leftOut) : [])]) warn(note);
    if (options.json) printJson({ person: holdings.person, ...sent });
    else print(sentText(sent));
    if (sent.refusals.length > 0 && !follow)
      throw new UserError(
        `The server refused ${countOf(sent.refusals.length, "batch", "batches")}`,
      );
  }
  let sentVersion = await readVersion(store.sql);
  await sendWhatIsNew(true);
  if (!follow) return;

  // Whatever ends this, the next push asks the server what it lacks.
  const stopFollowing = followLogs(store, warn);
  try {
    while (true) {
      await setTimeout(FOLLOW_PAUSE_MS);
      const version = await readVersion(store.sql);
      if (version !== sentVersion) await sendWhatIsNew(false);
      sentVersion = version;
    }
  } finally {
    await stopFollowing();
  }
}

export default defineCommand({
  summary: "Send this machine's evidence, and no transcript, to a team server",
  examples: [
    "OUTLAY_TOKEN=outlay_... outlay push https://outlay.example.com",
    "outlay push https://outlay.example.com --exclude 'private-*' --follow",
    "outlay push https://outlay.example.com --dry-run",
  ],
  arguments: ["url"],
  input,
  async run(options) {
    const { url, allowHttp, dryRun } = options;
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
    await withStore((store) => push(store, options, token));
  },
});
