import { newSecret } from "@/lib/team/secret";
import type { Store } from "../store";
import { readValue, writeValue } from "../values";

export const COOKIE_SECRET = "cookieSecret";

/** The key that signs cookies. It is in the store so that every server has the same one. */
export function cookieSecret(store: Store): Promise<string> {
  return store.write(async ({ sql }) => {
    const secret = (await readValue(sql, COOKIE_SECRET)) ?? newSecret();
    await writeValue(sql, COOKIE_SECRET, secret);
    return secret;
  });
}
