import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { catchUp } from "@/cli/frame/catch-up";
import { defineCommand } from "@/cli/frame/command";
import { withStore } from "@/cli/frame/store";
import { print, printJson, warn } from "@/cli/output/print";
import { followLogs } from "@/ingest/follow";
import { localPerson } from "@/ingest/person";
import { pushClient } from "@/ingest/push/client";
import { outgoing } from "@/ingest/push/outgoing";
import { remember, rememberedFor } from "@/ingest/push/remembered";
import { sendBatches } from "@/ingest/push/send";
import { UserError } from "@/lib/errors/user-error";
import { harmless } from "@/lib/format/harmless";
import { countOf } from "@/lib/format/numbers";
import type { Store } from "@/lib/store/store";
import { readVersion } from "@/lib/store/values";
import { exclusionsFor, type PushOptions, pushOptions, tokenFor } from "./push-options";
import { leftOutNotes, sentText } from "./push-summary";

const FOLLOW_PAUSE_MS = 2000;

async function push(store: Store, options: PushOptions, token: string | undefined) {
  const { url, follow, dryRun, retries } = options;
  await catchUp(store);
  const exclude = await exclusionsFor(store, options);
  if (!dryRun) remember(url, { exclude });
  if (exclude.length > 0) warn(`Leaving out: ${exclude.join(", ")}`);

  const client = pushClient({ url, token: token ?? "", retries, forever: follow, warn });
  const holdings = token ? await client.holdings() : { person: "", held: [], deleted: [] };
  const person = options.person ?? localPerson();
  let outbox = outgoing(store, person, holdings);
  const { leftOut } = outbox;

  if (dryRun) {
    let count = 0;
    for await (const batch of outbox.batches(exclude)) {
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
    // Read each time, so that a push which is following heeds an exclusion made in another shell.
    const sent = await sendBatches(outbox.batches(rememberedFor(url).exclude), client.send);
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
      const asksAgain = outbox.isOutdated();
      if (asksAgain) outbox = outgoing(store, person, await client.holdings());
      if (asksAgain || version !== sentVersion) await sendWhatIsNew(false);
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
  input: pushOptions,
  async run(options) {
    const token = tokenFor(options);
    await withStore((store) => push(store, options, token));
  },
});
