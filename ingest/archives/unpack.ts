import { createWriteStream, mkdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { constants, gunzipSync } from "node:zlib";
import { isUserError, messageOf } from "@/lib/errors/user-error";
import { counting, refusePast, STEP_BYTES } from "../limits";
import type { OnProgress } from "../summary";
import type { Entry } from "./entries";
import { refuseIfTooLarge } from "./measure";

interface Options {
  folder(): string;
  /** For a gzipped file that is no tar, and so has no name inside. */
  plainName: string;
  wanted(name: string): boolean;
  onProgress: OnProgress;
}

const HEAD_BYTES = 4096;
/** Measuring costs a pass of its own, so it waits until an archive has proved this large. */
const UNMEASURED = { bytes: 2 ** 30, entries: 10_000 };

async function headOf(path: string): Promise<Buffer> {
  const file = await open(path);
  const { buffer, bytesRead } = await file
    .read(Buffer.alloc(HEAD_BYTES))
    .finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

async function archiveAt(path: string, plainName: string) {
  const head = await headOf(path);
  const startsWith = (hex: string) => head.toString("hex", 0, hex.length / 2) === hex;
  if (["fd377a585a", "425a68", "377abcaf", "52617221"].some(startsWith)) {
    throw new Error("only .zip and .tar.gz archives are read: unpack this one first");
  }
  const zipped = startsWith("504b");
  const gzipped = startsWith("1f8b");
  const inner = gzipped ? gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }) : head;
  const tarred = /^ustar(\0| {2}\0)/.test(inner.toString("latin1", 257, 265));
  if (!(zipped || gzipped || tarred)) return undefined;
  const { bytesOf, tarEntries, zipEntries } = await import("./entries");
  if (zipped) return { entries: () => zipEntries(path), statesItsSize: true };
  if (tarred) return { entries: () => tarEntries(bytesOf(path, gzipped)), statesItsSize: false };
  const name = `${plainName.replace(/\.jsonl$/, "")}.jsonl`;
  const only: Entry = { name, isFile: true, open: async () => bytesOf(path, true) };
  return { entries: () => [only], statesItsSize: false };
}

/** No entry may choose a place outside the folder. */
function safeNames(name: string): string[] {
  return name
    .split(/[\\/]/)
    .filter((part) => part !== "" && part !== "." && part !== "..")
    .map((part) => part.replaceAll(":", "_"));
}

/**
 * Writes an archive's wanted files into a folder. Undefined when the file is no archive. From a
 * damaged one it keeps what came before the damage.
 */
export async function unpack(path: string, { folder, plainName, wanted, onProgress }: Options) {
  const archive = await archiveAt(path, plainName);
  if (!archive) return undefined;
  mkdirSync(folder(), { recursive: true });
  let count = 0;
  let bytes = 0;
  let isMeasured = archive.statesItsSize;
  const admit = async (total: number) => {
    refusePast("archiveEntries", count);
    refusePast("unpackedBytes", total);
    if (isMeasured || (total <= UNMEASURED.bytes && count <= UNMEASURED.entries)) return;
    isMeasured = true;
    await refuseIfTooLarge(archive.entries());
  };
  try {
    for await (const entry of archive.entries()) {
      const before = bytes;
      bytes += entry.size ?? 0;
      count++;
      await admit(bytes);
      const names = safeNames(entry.name);
      if (!entry.isFile || !wanted(names.at(-1) ?? "")) continue;
      const target = join(folder(), ...names);
      mkdirSync(dirname(target), { recursive: true });
      const counted = counting((written) => {
        onProgress({ stage: "unpacking", done: before + written, total: 0 });
        return admit(before + written);
      });
      await pipeline(
        await entry.open(),
        counted,
        createWriteStream(target, { highWaterMark: STEP_BYTES }),
      );
    }
    return {};
  } catch (error) {
    if (isUserError(error)) throw error;
    return { damage: `could not be unpacked whole: ${messageOf(error)}` };
  }
}
