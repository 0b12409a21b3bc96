import { once } from "node:events";
import { createReadStream } from "node:fs";
import * as z from "zod";
import { defineCommand } from "@/cli/frame/command";
import { fileFailure } from "@/cli/frame/file-failure";
import { print } from "@/cli/output/print";
import { LOCAL_USER } from "@/lib/actions/perform";
import { countOf } from "@/lib/format/numbers";
import { toggle } from "@/lib/reports/fields";
import { restoreBackup } from "@/lib/store/backup/restore";
import { describeLocation, storeLocation } from "@/lib/store/location";

export default defineCommand({
  summary: "Make the store equal to a backup. Stop its servers first",
  examples: ["outlay restore outlay-2026-06-10.gz"],
  arguments: ["file"],
  input: z.object({
    file: z.string().min(1).describe("What `outlay backup` wrote"),
    replace: toggle.describe("Lose what the store holds now"),
  }),
  async run({ file, replace }) {
    const source = createReadStream(file);
    await once(source, "readable").catch((error) =>
      Promise.reject(fileFailure("read", file, error)),
    );
    const location = storeLocation();
    const { rows, madeAt } = await restoreBackup(location, source, { replace, who: LOCAL_USER });
    print(`Restored ${countOf(rows, "row")}, as of ${madeAt}, into ${describeLocation(location)}.`);
  },
});
