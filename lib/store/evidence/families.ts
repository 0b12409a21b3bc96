import { numberList } from "../lists";
import type { Sql } from "../store";

/** Joins tied families under the lowest id among them, and returns every family that was tied. */
export async function joinFamilies(sql: Sql, ties: readonly [number, number][]) {
  const joined = new Map<number, Set<number>>();
  for (const pair of ties) {
    const [smaller, larger] = pair
      .map((family) => joined.get(family) ?? new Set([family]))
      .sort((first, second) => first.size - second.size);
    if (!smaller || !larger || smaller === larger) continue;
    for (const family of smaller) larger.add(family);
    for (const family of [...pair, ...smaller]) joined.set(family, larger);
  }
  for (const families of new Set(joined.values())) {
    await sql
      .updateTable("Session")
      .set({ family: [...families].reduce((lowest, family) => Math.min(lowest, family)) })
      .where("family", "in", numberList(families))
      .execute();
  }
  return new Set(joined.keys());
}
