import type { Store } from "./store";
import { readValue, writeValue } from "./values";

const nameOf = (repo: string) => `gate:${repo}`;

/**
 * Records a gate's state as announced, and gives the state before: empty at first, and undefined
 * if it is the same. Of several processes that see one change, only one is given it.
 */
export async function swapAnnounced(store: Store, repo: string, state: string) {
  // Reading first spares a write, which would make every open page ask its reports again.
  if ((await readValue(store.sql, nameOf(repo))) === state) return undefined;
  return store.write(async ({ sql }) => {
    const before = (await readValue(sql, nameOf(repo))) ?? "";
    await writeValue(sql, nameOf(repo), state);
    return before === state ? undefined : before;
  });
}
