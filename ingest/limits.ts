import { UserError } from "@/lib/errors/user-error";

const GIB = 2 ** 30;

/** Each inflation or write waits for another thread, so in small steps the waits outlast the work. */
export const STEP_BYTES = 2 ** 20;

const LIMITS = {
  uploadBytes: { most: 4 * GIB, refusal: "An upload may be at most 4 GiB" },
  unpackedBytes: { most: 32 * GIB, refusal: "An archive may unpack to at most 32 GiB" },
  archiveEntries: { most: 500_000, refusal: "An archive may have at most 500,000 entries" },
};

export function refusePast(limit: keyof typeof LIMITS, amount: number): void {
  const { most, refusal } = LIMITS[limit];
  if (amount > most) throw new UserError(`${refusal}. Import it in parts.`, "too-large");
}

/** A stage for `pipeline` that passes bytes on, and tells how many have passed. */
export function counting(onBytes: (total: number) => void | Promise<void>) {
  return async function* (chunks: AsyncIterable<Buffer>) {
    let total = 0;
    for await (const chunk of chunks) {
      total += chunk.length;
      await onBytes(total);
      yield chunk;
    }
  };
}
