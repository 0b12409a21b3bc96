import { addTo } from "@/lib/collections/groups";
import { NO_CLAIM } from "@/lib/ledger/call-key";
import { numberList } from "../lists";
import type { Sql, Tables } from "../store";
import type { Target } from "./sessions";

interface Holder {
  key: number;
  variant: number;
  session: number;
  family: number;
  person: string;
  /** The session again, when it holds the call as another person's. */
  foreignIn: number | null;
}

async function holdersOf(sql: Sql, keys: number[]): Promise<Map<number, Holder[]>> {
  const rows = await sql
    .selectFrom("SessionKey as held")
    .innerJoin("Session", "Session.id", "held.session")
    .leftJoin("ForeignCall as foreign", (join) =>
      join
        .onRef("foreign.session", "=", "held.session")
        .onRef("foreign.key", "=", "held.key")
        .onRef("foreign.variant", "=", "held.variant"),
    )
    .select(["held.key", "held.variant", "held.session", "family", "person"])
    .select("foreign.session as foreignIn")
    .where("held.key", "in", numberList(keys))
    .execute();
  const holders = new Map<number, Holder[]>();
  for (const row of rows) addTo(holders, row.key, row);
  return holders;
}

/** Sets new keys beside those held: which calls are new, whose they are, and what they tie. */
export async function matchKeys(sql: Sql, person: string, targets: readonly Target[]) {
  const holders = await holdersOf(
    sql,
    targets.flatMap(({ packed }) => packed.keys),
  );
  const keys: Tables["SessionKey"][] = [];
  const foreign: Tables["ForeignCall"][] = [];
  const ties: [family: number, family: number][] = [];
  const counted = new Set<Holder>();
  const calls = { added: 0, known: 0 };

  for (const { packed, row } of targets) {
    const { id: session, family } = row;
    packed.keys.forEach((key, index) => {
      const variant = packed.variants[index] ?? NO_CLAIM;
      const others = holders.get(key) ?? [];
      const owner = others.find((other) => other.variant === variant && other.foreignIn === null);
      const isForeign = variant !== NO_CLAIM && owner !== undefined && owner.person !== person;
      const holder = {
        key,
        variant,
        session,
        family,
        person,
        foreignIn: isForeign ? session : null,
      };
      if (variant !== NO_CLAIM && !(owner && counted.has(owner))) {
        calls[owner ? "known" : "added"] += packed.counts[index] ?? 0;
        counted.add(owner ?? holder);
      }
      if (others.some((other) => other.session === session && other.variant === variant)) return;
      const relative = others.find((other) => other.person === person);
      if (relative && relative.family !== family) ties.push([relative.family, family]);
      keys.push({ key, session, variant });
      if (isForeign) foreign.push({ session, key, variant });
      others.push(holder);
      holders.set(key, others);
    });
  }
  // In key order, the inserts walk the table once.
  keys.sort((first, second) => first.key - second.key);
  return { keys, foreign, ties, calls };
}
