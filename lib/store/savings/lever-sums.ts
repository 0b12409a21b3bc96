import { NANO_USD } from "@/lib/ledger/rows";
import type { SpendFilter } from "@/lib/ledger/spend";
import { TOKEN_CLASSES } from "@/lib/ledger/tokens";
import type { Saved } from "@/lib/replay/trials";
import { Difference } from "../ledger/difference";
import { LEVER_GRAINS } from "../ledger/grains";
import { type ComponentEntry, componentEntry } from "../ledger/measures";
import { addByComponent } from "../ledger/split";
import { numberList } from "../lists";
import { sumRollUp } from "../spend/from-roll-up";
import { planOf } from "../spend/plan";
import type { Sql, Transaction } from "../store";
import { readValue, writeValue } from "../values";

// Replaying a team's month takes seconds, so a server adds each run's savings to the roll-up.
// A ranking is those sums plus a replay of the runs not yet summed, and so is always complete.

/** What the levers save on one run's calls of one day, model and role. */
export interface LeverSums {
  day: string;
  source: string;
  project: string;
  model: string;
  role: string;
  /** A lever stands where the component does, and its resets where the added tokens do. */
  entries: ComponentEntry[];
}

/** In whole numbers, so that taking it out again leaves nothing. */
export function leverEntry(lever: string, { tokens, usd, resets }: Saved): ComponentEntry {
  const whole = { ...tokens };
  for (const name of TOKEN_CLASSES) whole[name] = Math.round(tokens[name]);
  return componentEntry(lever, "", whole, Math.round(usd * NANO_USD), resets);
}

export function rollUpLevers(transaction: Transaction, sums: readonly LeverSums[], sign: 1 | -1) {
  const difference = new Difference();
  for (const sum of sums) {
    for (const split of LEVER_GRAINS.flatMap((grain) => difference.splitsOf(grain, sum.day, sum))) {
      addByComponent(split, sum.entries, sign);
    }
  }
  return difference.write(transaction);
}

export async function takeOutLeverSums(transaction: Transaction, families: readonly number[]) {
  const rows = await transaction.sql
    .deleteFrom("RunLevers")
    .where("family", "in", numberList(families))
    .returning("sums")
    .execute();
  await rollUpLevers(
    transaction,
    rows.flatMap(({ sums }): LeverSums[] => JSON.parse(sums)),
    -1,
  );
}

/** The levers that move a role to another model, and that the sums include. */
export async function readSummedModelLevers(sql: Sql): Promise<string[]> {
  return JSON.parse((await readValue(sql, "summedModelLevers")) ?? "[]");
}

/** Has every run summed again, with these levers that move a role to another model. */
export async function restartLeverSums(sql: Sql, modelLevers: readonly string[]): Promise<void> {
  const kinds = LEVER_GRAINS.flatMap(({ dayKind, monthKind = dayKind }) => [dayKind, monthKind]);
  await sql.deleteFrom("RollUpComponents").where("kind", "in", kinds).execute();
  await sql
    .updateTable("RunLevers")
    .set({ summed: 0, sums: "[]" })
    .where("summed", "=", 1)
    .execute();
  await writeValue(sql, "summedModelLevers", JSON.stringify(modelLevers));
}

/** By lever, what it saves in the summed runs. Undefined where the sums cannot answer. */
export async function readLeverSums(sql: Sql, filter: SpendFilter, modelLevers: readonly string[]) {
  const summed = await readSummedModelLevers(sql);
  const plan = planOf([], filter);
  if (plan.period || !modelLevers.every((lever) => summed.includes(lever))) return undefined;
  const rows = await sumRollUp(sql, { ...plan, split: "component" }, LEVER_GRAINS);
  return (
    rows &&
    new Map(
      rows.map((row): [string, Saved] => {
        const { input, cacheRead, cacheWrite5m, cacheWrite1h, output } = row;
        const tokens = { input, cacheRead, cacheWrite5m, cacheWrite1h, output };
        return [
          row.component ?? "",
          { tokens, usd: row.nanoUsd / NANO_USD, resets: row.addedTokens },
        ];
      }),
    )
  );
}
