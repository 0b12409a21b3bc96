import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { expect, test } from "vitest";
import { withScratch } from "../files/scratch";
import { unpack } from "./unpack";

async function headerOf(name, size) {
  const tar = pack();
  tar
    .entry({ name, size })
    .on("error", () => {})
    .write("");
  const [header] = await Readable.from(tar).take(1).toArray();
  return header;
}

/** An archive whose one log comes after many other entries, and before `ending`. */
function unpackLong(ending) {
  return withScratch(async (scratch) => {
    const others = Array(10_000).fill(await headerOf("picture.png", 0));
    const path = join(scratch(), "logs.tar.gz");
    writeFileSync(
      path,
      gzipSync(Buffer.concat([...others, await headerOf("log.jsonl", 0), ending])),
    );
    const outcome = await unpack(path, {
      folder: scratch,
      plainName: "logs",
      wanted: (name) => name.endsWith(".jsonl"),
      onProgress() {},
    }).catch((error) => ({ refusal: error.message }));
    return { ...outcome, wroteLog: existsSync(join(scratch(), "log.jsonl")) };
  });
}

test("a long archive that passes a limit at its end is refused before it is written", async () => {
  expect(await unpackLong(await headerOf("huge.jsonl", 33 * 2 ** 30))).toEqual({
    refusal: expect.stringContaining("32 GiB"),
    wroteLog: false,
  });
});

test("a long archive that is damaged at its end keeps what comes before", async () => {
  expect(await unpackLong(Buffer.alloc(512, "x"))).toEqual({
    damage: expect.stringContaining("whole"),
    wroteLog: true,
  });
});
