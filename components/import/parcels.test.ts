import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { extract } from "tar-stream";
import { expect, test } from "vitest";
import { parcelsOf } from "./parcels";

const chosen = (contents) =>
  Object.entries(contents).map(([path, content]) => ({ path, file: new File([content], "any") }));

async function unpacked({ body }) {
  const files = {};
  for await (const entry of Readable.fromWeb(body.stream()).pipe(extract())) {
    files[entry.header.name] = await text(entry);
  }
  return files;
}

test("a folder travels as one tar that keeps every path and byte", async () => {
  const inside = {
    "empty.jsonl": "",
    "block.jsonl": "x".repeat(512),
    [`${"deep/".repeat(120)}agent-a1.meta.json`]: "{}",
    "プロジェクト/é.jsonl": "é".repeat(300),
  };
  const files = chosen(inside).map(({ path, file }) => ({ path: `projects/${path}`, file }));
  const { parcels, leftOut } = parcelsOf(files);
  expect(parcels.map(({ name }) => name)).toEqual(["projects"]);
  expect(await unpacked(parcels[0])).toEqual(inside);
  expect(leftOut).toEqual([]);
});

test("a single file travels as it is, whatever its name", async () => {
  const [parcel] = parcelsOf(chosen({ "session.txt": "{}" })).parcels;
  expect([parcel.name, await parcel.body.text()]).toEqual(["session.txt", "{}"]);
});

test("archives travel apart from the logs beside them", () => {
  const { parcels } = parcelsOf(chosen({ "a.jsonl": "", "b.jsonl": "", "old.tar.gz": "" }));
  expect(parcels.map(({ name }) => name)).toEqual(["files", "old.tar.gz"]);
});

test("sign-ins, settings, databases and source files stay behind", async () => {
  const kept = [
    ".claude/.credentials.json",
    ".claude/settings.local.json",
    ".claude/file-history/1/main.ts",
    ".claude/plugins/node_modules/x/package.json",
    ".codex/auth.json",
    ".gemini/oauth_creds.json",
    "opencode/opencode.db",
  ];
  const paths = [...kept, ".claude/projects/shop/1.jsonl"];
  const { parcels, leftOut } = parcelsOf(
    chosen(Object.fromEntries(paths.map((path) => [path, ""]))),
  );
  expect(leftOut).toEqual(kept);
  expect(Object.keys(await unpacked(parcels[0]))).toEqual(["projects/shop/1.jsonl"]);
  expect(parcelsOf(chosen({ "opencode.db": "" })).parcels).toEqual([]);
});
