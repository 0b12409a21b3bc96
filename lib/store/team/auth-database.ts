import { kyselyAdapter } from "@better-auth/kysely-adapter";
import { CompiledQuery } from "kysely";
import { newSecret } from "@/lib/team/secret";
import { builderOn } from "../database/builder";
import type { Store } from "../store";
import { readValue, writeValue } from "../values";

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

/** The key that signs cookies. It is in the store so that every server has the same one. */
export function cookieSecret(store: Store): Promise<string> {
  return store.write(async ({ sql }) => {
    const secret = (await readValue(sql, "cookieSecret")) ?? newSecret();
    await writeValue(sql, "cookieSecret", secret);
    return secret;
  });
}
