import * as z from "zod";
import type { Listing, Period, TokenPrices } from "@/lib/prices/listing";
import { bedrockName, spelling, withoutSnapshot } from "@/lib/prices/names";

const cost = z.object({
  input: z.number(),
  output: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
});
const model = z.object({
  id: z.string(),
  cost: cost.extend({ tiers: z.array(cost.extend({ inputTokensAbove: z.number() })).optional() }),
});
const vendorFile = z.record(z.string(), z.record(z.string(), z.unknown()));

/** In that catalogue a cache price of 0 means that there is no special price. */
function tokenPrices({ input, output, cacheRead, cacheWrite }: z.output<typeof cost>): TokenPrices {
  return {
    input,
    cacheRead: cacheRead || undefined,
    cacheWrite5m: cacheWrite || undefined,
    output,
  };
}

function periodOf({ id, cost }: z.output<typeof model>): Period {
  return {
    ...tokenPrices(cost),
    bands: cost.tiers?.map((tier) => ({ above: tier.inputTokensAbove, ...tokenPrices(tier) })),
    perThousandSearches: id.startsWith("gpt-") ? 10 : undefined,
  };
}

function samePrices(left: Period | undefined, right: Period): boolean {
  return JSON.stringify({ ...left, from: undefined }) === JSON.stringify(right);
}

export interface OverlayInputs {
  /** The parsed vendor files of pi-ai's catalogue. */
  files: unknown[];
  wanted: RegExp;
  library: Listing[];
  previous: Listing[];
  today: string;
}

/**
 * The models that the library lacks. The catalogue has no dates and forgets retired models, so
 * earlier rows are kept, and a changed price starts on the day that it is noticed.
 */
export function overlayOf(inputs: OverlayInputs): Listing[] {
  const { files, wanted, library, previous, today } = inputs;
  const listed = new Set(library.flatMap(({ names }) => names.map(spelling)));
  const listings = new Map(previous.map((listing) => [listing.names[0] ?? "", listing]));
  const chatModels = files
    .flatMap((file) => Object.values(vendorFile.parse(file)).flatMap(Object.entries))
    .filter(([key]) => key.startsWith("chat:"))
    .map(([, value]) => model.parse(value))
    .map(({ id, cost }) => ({ id: id.includes("anthropic.") ? bedrockName(id) : id, cost }))
    .filter(({ id }) => wanted.test(id))
    .filter(({ cost }) => cost.input > 0 && cost.output > 0);
  for (const chatModel of chatModels) {
    const period = periodOf(chatModel);
    const earlier = listings.get(chatModel.id)?.periods ?? [];
    if (samePrices(earlier.at(-1), period)) continue;
    const periods = [...earlier, earlier.length > 0 ? { from: today, ...period } : period];
    listings.set(chatModel.id, { names: [chatModel.id], snapshots: true, periods });
  }
  return [...listings]
    .filter(([name]) => !listed.has(spelling(name)) && !listed.has(withoutSnapshot(spelling(name))))
    .sort(([left], [right]) => left.localeCompare(right, "en"))
    .map(([, listing]) => listing);
}
