import { openStore } from "@/lib/store/open";
import type { Store } from "@/lib/store/store";

export async function withStore<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
  const store = await openStore();
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
