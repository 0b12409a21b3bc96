import { calcPrice } from "@pydantic/genai-prices";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createPriceBook, PRICE_INTERVAL } from "@/lib/prices/book";
import { findListing } from "@/lib/prices/catalogue";
import library from "@/lib/prices/data/library.json";
import { libraryCatalogue } from "./library";

it("the committed table is the installed library's; if not, run npm run prices", async () => {
  expect(library).toEqual(await libraryCatalogue());
});

it("no price changes inside an interval that the book caches", () => {
  const listings = Object.values(library).flat();
  const minutes = listings.flatMap(({ periods }) => periods.flatMap((one) => one.minutes ?? []));
  expect(minutes.length).toBeGreaterThan(0);
  expect(minutes.filter((minute) => (minute * 60_000) % PRICE_INTERVAL !== 0)).toEqual([]);
});

it("charges what the library charges, for every name, date and size", async () => {
  const book = createPriceBook({});
  const setups = Object.entries(library).flatMap(([seller, listings]) =>
    listings.flatMap(({ names }) =>
      names
        // The maker's price comes first, and the premium of long Claude 4 calls is corrected.
        .filter((model) => findListing(model, seller)?.listing.names === names)
        .filter((model) => seller === "makers" || !/claude.*(sonnet|4.6)/.test(model))
        .filter((model) => !/claude-(sonnet-4(-0|-2025)?|4-sonnet)$/.test(model))
        .filter((model) => calcPrice({}, model, { providerId: seller }) || seller !== "aws")
        .map((model) => ({ model, provider: seller === "makers" ? undefined : seller })),
    ),
  );
  expect(setups.length).toBeGreaterThan(1000);
  const tokens = fc.integer({ min: 0, max: 150_000 });
  const instant = fc.integer({ min: Date.parse("2025-01-01"), max: Date.parse("2027-06-01") });
  const call = fc.tuple(instant, tokens, tokens, tokens, tokens);
  const calls = await fc.sample(call, { seed: 7, numRuns: setups.length * 4, unbiased: true });
  calls.forEach(([at, input, cacheRead, cacheWrite, output], index) => {
    const setup = setups[index % setups.length];
    const context = input + cacheRead + cacheWrite;
    const usage = {
      input_tokens: context,
      cache_read_tokens: cacheRead,
      cache_write_tokens: cacheWrite,
      output_tokens: output,
    };
    const options = { providerId: setup.provider, timestamp: new Date(at) };
    const theirs = calcPrice(usage, setup.model, options);
    const rates = book.ratesFor(setup, at, context);
    const ours =
      input * rates.input +
      cacheRead * rates.cacheRead +
      cacheWrite * rates.cacheWrite5m +
      output * rates.output;
    expect(ours, setup.model).toBeCloseTo(theirs.input_price + theirs.output_price, 9);
  });
});
