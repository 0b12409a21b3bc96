import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { promisify } from "node:util";
import { createGunzip } from "node:zlib";
import { extract } from "tar-stream";
import yauzl from "yauzl";
import { refusePast, STEP_BYTES } from "../limits";

export interface Entry {
  name: string;
  /** Absent where the archive does not say. */
  size?: number;
  isFile: boolean;
  open(): Promise<Readable>;
}

export function bytesOf(path: string, gzipped: boolean): Readable {
  const file = createReadStream(path, { highWaterMark: STEP_BYTES });
  // A failure destroys the last stream, and so reaches whoever reads it.
  return gzipped ? pipeline(file, createGunzip({ chunkSize: STEP_BYTES }), () => {}) : file;
}

export async function* tarEntries(bytes: Readable): AsyncGenerator<Entry> {
  for await (const entry of pipeline(bytes, extract(), () => {})) {
    const { name, size = 0, type } = entry.header;
    yield { name, size, isFile: type === "file", open: async () => Readable.from(entry) };
    entry.resume();
  }
}

export async function* zipEntries(path: string): AsyncGenerator<Entry> {
  const open = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);
  const zip = await open(path, { lazyEntries: true, autoClose: false });
  try {
    refusePast("archiveEntries", zip.entryCount);
    const entries: yauzl.Entry[] = [];
    await new Promise((resolve, reject) => {
      zip.on("entry", (entry) => {
        entries.push(entry);
        zip.readEntry();
      });
      zip.on("end", resolve).on("error", reject).readEntry();
    });
    refusePast(
      "unpackedBytes",
      entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
    );
    const read = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip));
    for (const entry of entries) {
      const { fileName: name, uncompressedSize: size } = entry;
      yield { name, size, isFile: !name.endsWith("/"), open: () => read(entry) };
    }
  } finally {
    zip.close();
  }
}
