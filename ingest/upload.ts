import { createWriteStream } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Store } from "@/lib/store/store";
import type { ImportOptions } from "./import-files";
import { importGiven } from "./import-given";
import { counting, refusePast, STEP_BYTES } from "./limits";

const LONGEST_NAME = 150;

export interface UploadOptions extends ImportOptions {
  name?: string;
  /** The length that the sender announced, so that too much is refused before it is sent. */
  size?: number;
}

/** Imports a log or an archive. It is on disk only until it has been read. */
export function importUpload(store: Store, body: Readable, options: UploadOptions = {}) {
  const name = options.name?.slice(-LONGEST_NAME) || "upload";
  return importGiven(
    store,
    async (scratch) => {
      refusePast("uploadBytes", options.size ?? 0);
      // Some logs are named for their thread, so the name is kept, as far as it is harmless.
      const plainName = name.replace(/^.*[\\/]/, "").replace(/[^\w.-]|^\.*$/g, "_");
      const path = join(scratch(), plainName);
      const limited = counting((bytes) => refusePast("uploadBytes", bytes));
      await pipeline(body, limited, createWriteStream(path, { highWaterMark: STEP_BYTES }));
      return [{ path, name }];
    },
    options,
  );
}
