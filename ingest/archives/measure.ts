import { isUserError } from "@/lib/errors/user-error";
import { refusePast } from "../limits";
import type { Entry } from "./entries";

/** Goes through an archive without writing, so that one past a limit does not fill the disk first. */
export async function refuseIfTooLarge(entries: AsyncIterable<Entry> | Entry[]): Promise<void> {
  let count = 0;
  let bytes = 0;
  const add = (size: number) => {
    bytes += size;
    refusePast("unpackedBytes", bytes);
  };
  try {
    for await (const entry of entries) {
      refusePast("archiveEntries", ++count);
      if (entry.size !== undefined) add(entry.size);
      else for await (const chunk of await entry.open()) add(chunk.length);
    }
  } catch (error) {
    // Damage is reported by the unpacking, which keeps what comes before it.
    if (isUserError(error)) throw error;
  }
}
