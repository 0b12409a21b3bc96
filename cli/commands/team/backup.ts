import { once } from "node:events";
import { createWriteStream, existsSync, renameSync, rmSync, statSync } from "node:fs";
import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { fileFailure } from "@/cli/frame/file-failure";
import { withStore } from "@/cli/frame/store";
import { print } from "@/cli/output/print";
import { UserError } from "@/lib/errors/user-error";
import { countOf, formatBytes } from "@/lib/format/numbers";
import { writeBackup } from "@/lib/store/backup/write";
import { describeLocation } from "@/lib/store/location";

export default defineCommand({
  summary: "Write all data to one file, which restores into SQLite or PostgreSQL",
  examples: ["outlay backup outlay-2026-06-10.gz"],
  arguments: ["file"],
  input: z.object({ file: z.string().min(1).describe("A file that does not exist yet") }),
  async run({ file }) {
    if (existsSync(file)) throw new UserError(`${file} exists already. Choose another name.`);
    // The name is taken only by a backup that is whole.
    const draft = `${file}.${process.pid}.partial`;
    try {
      await withStore(async (store) => {
        const destination = createWriteStream(draft, { mode: 0o600, flags: "wx", flush: true });
        await once(destination, "open");
        const rows = await writeBackup(store, destination, Date.now());
        renameSync(draft, file);
        print(
          `Wrote ${countOf(rows, "row")} of ${describeLocation(store.location)} to ${file} (${formatBytes(statSync(file).size)}).`,
        );
      });
    } catch (error) {
      rmSync(draft, { force: true });
      throw fileFailure("write", file, error);
    }
  },
});
