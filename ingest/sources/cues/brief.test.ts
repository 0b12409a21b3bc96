import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { contentDigest } from "./brief";

test.each([70_000, 65_536, 40, 0])("the stored digest of %i bytes is their CRC-32", (length) => {
  const bytes = Buffer.alloc(length, "café ");
  expect(contentDigest(bytes.toString("latin1"))).toBe(crc32(bytes));
});
