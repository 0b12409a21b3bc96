import * as fc from "fast-check";
import { expect, it } from "vitest";
import { NumberReader, numbersToText } from "./whole-numbers";

it("reads back any whole numbers that a tape may hold", async () => {
  const number = fc.oneof(
    fc.integer({ min: -200, max: 200 }),
    fc.integer({ min: -(2 ** 52), max: 2 ** 52 }),
  );
  const property = fc.property(fc.array(number), (numbers) => {
    const reader = new NumberReader(numbersToText(numbers));
    expect(numbers.map(() => reader.next())).toEqual(numbers);
  });
  await fc.assert(property, { seed: 1 });
});
