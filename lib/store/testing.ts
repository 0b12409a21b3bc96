import { afterEach, describe } from "vitest";
import type { Dialect } from "./database/database";
import { openStore } from "./open";
import { scratchLocation, testedDialects } from "./scratch";
import type { Store } from "./store";

/** Runs the tests once per database. `open` gives an empty store, removed after the test. */
export function describeStores(
  name: string,
  define: (open: () => Promise<Store>, dialect: Dialect) => void,
): void {
  describe.each(testedDialects())(`${name}, on %s`, (dialect) => {
    const cleanUps: (() => Promise<void>)[] = [];
    afterEach(async () => {
      for (const cleanUp of cleanUps.splice(0)) await cleanUp();
    });
    define(async () => {
      const { location, remove } = await scratchLocation(dialect);
      const store = await openStore(location);
      cleanUps.push(store.close, remove);
      return store;
    }, dialect);
  });
}
