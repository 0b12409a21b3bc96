import type { RunSavings } from "@/lib/savings/run-savings";
import { numberList } from "../lists";
import type { Transaction } from "../store";
import { takeOutLeverSums } from "./lever-sums";

/** Deletes the rows that are under any of `former`, and writes each family's new ones. */
export async function swapSavings(
  transaction: Transaction,
  former: readonly number[],
  families: readonly { family: number; savings?: readonly RunSavings[] }[],
): Promise<void> {
  const { sql, insertRows } = transaction;
  await takeOutLeverSums(transaction, former);
  for (const table of ["Finding", "RunStudy", "RunTape"] as const) {
    await sql.deleteFrom(table).where("family", "in", numberList(former)).execute();
  }
  const runs = families.flatMap(({ family, savings = [] }) =>
    savings.map((run) => ({ family, ...run })),
  );
  const findings = runs.flatMap(({ family, run, findings }) =>
    findings.map(({ cost, unpriced, roles, places, ...finding }) => ({
      family,
      run,
      ...finding,
      ...cost.tokens,
      usd: cost.usd,
      unpriced: Number(unpriced),
      roles: ` ${roles.join(" ")} `,
      places: JSON.stringify(places),
    })),
  );
  await insertRows("Finding", findings);
  await insertRows(
    "RunStudy",
    runs.map(({ family, run, figures }) => ({ family, run, figures })),
  );
  await insertRows(
    "RunTape",
    runs.map(({ family, run, tape }) => ({ family, run, tape })),
  );
  await insertRows(
    "RunLevers",
    runs.map(({ family, run }) => ({ family, run, summed: 0, sums: "[]" })),
  );
}
