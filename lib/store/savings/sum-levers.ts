import { setImmediate } from "node:timers/promises";
import { remember } from "@/lib/collections/remember";
import { createPriceBook } from "@/lib/prices/book";
import { possibleModelLevers } from "@/lib/replay/cheaper-models";
import type { RunTape, TapeCall } from "@/lib/replay/tape";
import { tapeFromText } from "@/lib/replay/tape-text";
import { addSaved, leverTrials, type Saved } from "@/lib/replay/trials";
import { daysIn, MINUTE, systemZone } from "@/lib/time/zone";
import { readRollUpZone } from "../ledger/roll-up";
import { readSettings } from "../settings";
import { sumSpend } from "../spend";
import type { Sql, Store, Transaction } from "../store";
import {
  type LeverSums,
  leverEntry,
  readSummedModelLevers,
  restartLeverSums,
  rollUpLevers,
} from "./lever-sums";

/** Other writers wait for a batch, so it is kept short. */
const RUNS_PER_WRITE = 100;
/** A run that is still going would be summed again after every call. */
const QUIET_FOR_MS = 10 * MINUTE;
const MARK_SUMMED = `ON CONFLICT ("family", "run") DO UPDATE SET "summed" = 1, "sums" = excluded."sums"`;

function sumsOfRun(
  tape: RunTape,
  { source, project }: Pick<LeverSums, "source" | "project">,
  tryLevers: ReturnType<typeof leverTrials>,
  dayOf: (at: number) => string,
): LeverSums[] {
  const groups = new Map<string, Omit<LeverSums, "entries"> & { savings: Map<string, Saved> }>();
  for (const thread of tape.threads) {
    const { role } = thread;
    const groupOf = remember(({ at, setup: { model } }: TapeCall) => {
      const day = dayOf(at);
      const make = () => ({ day, source, project, model, role, savings: new Map() });
      return groups.getOrInsertComputed(`${day} ${role} ${model}`, make);
    });
    tryLevers(thread, groupOf, (lever, { savings }, saved) => addSaved(savings, lever, saved));
  }
  return Array.from(groups.values(), ({ savings, ...names }) => ({
    ...names,
    entries: Array.from(savings, ([lever, saved]) => leverEntry(lever, saved)).filter((entry) =>
      entry.slice(2).some(Boolean),
    ),
  }));
}

function dueRuns(sql: Sql) {
  return sql
    .selectFrom("RunLevers as next")
    .innerJoin("Run", (join) =>
      join.onRef("Run.family", "=", "next.family").onRef("Run.id", "=", "next.run"),
    )
    .where("summed", "=", 0)
    .where("endedAt", "<", Date.now() - QUIET_FOR_MS)
    .select(["next.family", "next.run", "source", "project"]);
}

/** It reads in its own transaction, so that no tape or setting changes under it. */
async function sumSomeRuns(transaction: Transaction): Promise<void> {
  const { sql } = transaction;
  const settings = await readSettings(sql);
  const inputs = { settings: settings.replay, prices: createPriceBook(settings.prices) };
  const tryLevers = leverTrials(await readSummedModelLevers(sql), inputs);
  const dayOf = daysIn((await readRollUpZone(sql)) ?? systemZone());
  const rows = await sql
    .selectFrom(dueRuns(sql).limit(RUNS_PER_WRITE).as("next"))
    .innerJoin("RunTape", (join) =>
      join.onRef("RunTape.family", "=", "next.family").onRef("RunTape.run", "=", "next.run"),
    )
    .select(["next.family", "next.run", "source", "project", "tape"])
    .execute();
  const runs = rows.map(({ family, run, tape, ...names }) => ({
    family,
    run,
    sums: sumsOfRun(tapeFromText(tape), names, tryLevers, dayOf),
  }));
  await rollUpLevers(
    transaction,
    runs.flatMap(({ sums }) => sums),
    1,
  );
  const summed = runs.map((run) => ({ ...run, summed: 1, sums: JSON.stringify(run.sums) }));
  await transaction.insertRows("RunLevers", summed, MARK_SUMMED);
}

/** Adds the savings of the runs that are not yet summed to the roll-up. */
export async function sumLevers(store: Store, stopping?: AbortSignal): Promise<void> {
  const isDue = async () =>
    !stopping?.aborted && (await dueRuns(store.sql).limit(1).execute()).length > 0;
  if (!(await isDue())) return;

  const prices = createPriceBook((await readSettings(store.sql)).prices);
  const spend = await sumSpend(store.sql, ["role", "model"], { zone: "UTC" });
  const possible = possibleModelLevers(spend, prices, Date.now());
  const summed = await readSummedModelLevers(store.sql);
  if (!possible.every((lever) => summed.includes(lever))) {
    await store.write(({ sql }) => restartLeverSums(sql, possible));
  }
  do {
    await store.write(sumSomeRuns);
    // SQLite answers synchronously, and a server has other requests to serve meanwhile.
    await setImmediate();
  } while (await isDue());
}
