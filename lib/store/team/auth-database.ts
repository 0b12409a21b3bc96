import { kyselyAdapter } from "@better-auth/kysely-adapter";
import { CompiledQuery } from "kysely";
import { builderOn } from "../database/builder";
import type { Store } from "../store";

/** The store as Better Auth uses it. Its writes take their turn like any other. */
export function authDatabase(store: Store) {
  const sql = builderOn(store.dialect, {
    async query(text, values) {
      const query = CompiledQuery.raw(text, [...values]);
      const { rows, numAffectedRows } = await (text.startsWith("select")
        ? store.sql.executeQuery(query)
        : store.write((transaction) => transaction.sql.executeQuery(query)));
      return { rows, changed: Number(numAffectedRows) };
    },
  });
  // The type only chooses text for times and 0 or 1 for flags, which both of our databases hold.
  return kyselyAdapter(sql, { type: "sqlite" });
}
