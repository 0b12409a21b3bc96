import type { SelectQueryBuilder } from "kysely";
import { numberList } from "../lists";
import type { Sql, Tables } from "../store";
import { SLICE_COLUMNS } from "./grains";
import { CALL_MEASURES } from "./measures";

export function joinComponents(slices: SelectQueryBuilder<Tables, "Slice", object>) {
  return slices.innerJoin("SliceComponents as parts", (join) =>
    join.onRef("parts.family", "=", "Slice.family").onRef("parts.position", "=", "Slice.position"),
  );
}

/** These families' slices, with what the roll-up needs of them. */
export function readSlices(sql: Sql, families: readonly number[]) {
  return joinComponents(sql.selectFrom("Slice"))
    .select(["quarter", "components", ...SLICE_COLUMNS, ...CALL_MEASURES])
    .where("Slice.family", "in", numberList(families))
    .execute();
}
