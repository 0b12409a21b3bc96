import { openStore } from "@/lib/store/open";
import type { Store } from "@/lib/store/store";

export async function withStore<Result>(
  work: (store: Store) => Promise<Result>,
  location?: string,
): Promise<Result> {
  const store = await openStore(location);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}
