import { setImmediate } from "node:timers/promises";
import type { SpendFilter } from "@/lib/ledger/spend";
import type { RunTape } from "@/lib/replay/tape";
import { tapeFromText } from "@/lib/replay/tape-text";
import type { RunFigures } from "@/lib/study/run-figures";
import { inChunks, numberList } from "../lists";
import type { Sql } from "../store";
import { chosenRuns } from "./chosen-runs";

const FAMILIES_AT_ONCE = 100;

export interface TapeChoice {
  wanted?(run: string): boolean;
  /** Leaves out the runs whose savings by lever are in the roll-up. */
  onlyUnsummed?: boolean;
}

/** The tapes of the runs that the filter touches, a few at a time. */
export async function* readTapes(
  sql: Sql,
  filter: SpendFilter,
  { wanted = () => true, onlyUnsummed = false }: TapeChoice = {},
): AsyncGenerator<RunTape> {
  const found = await chosenRuns(sql, filter)
    .select(["Run.family", "Run.id"])
    .$if(onlyUnsummed, (all) =>
      all
        .innerJoin("RunLevers", (join) =>
          join.onRef("RunLevers.family", "=", "Run.family").onRef("RunLevers.run", "=", "Run.id"),
        )
        .where("summed", "=", 0),
    )
    .execute();
  const runs = found.filter(({ id }) => wanted(id));
  const keys = new Set(runs.map(({ family, id }) => `${family} ${id}`));
  const families = [...new Set(runs.map(({ family }) => family))].sort((a, b) => a - b);
  for (const chunk of inChunks(families, FAMILIES_AT_ONCE)) {
    const rows = await sql
      .selectFrom("RunTape")
      .selectAll()
      .where("family", "in", numberList(chunk))
      .orderBy("family")
      .orderBy("run")
      .execute();
    for (const { family, run, tape } of rows) {
      if (keys.has(`${family} ${run}`)) yield tapeFromText(tape);
    }
    // SQLite answers synchronously, and a server has other requests to serve meanwhile.
    await setImmediate();
  }
}

function* parsed(rows: readonly { figures: string }[]): Generator<RunFigures> {
  for (const { figures } of rows) yield JSON.parse(figures);
}

export async function readRunFigures(sql: Sql, filter: SpendFilter): Promise<Iterable<RunFigures>> {
  const rows = await chosenRuns(sql, filter)
    .innerJoin("RunStudy", (join) =>
      join.onRef("RunStudy.family", "=", "Run.family").onRef("RunStudy.run", "=", "Run.id"),
    )
    .select("figures")
    .execute();
  return parsed(rows);
}
