import * as z from "zod";
import { defineAction } from "@/lib/actions/define";
import { dropCorrections } from "@/lib/store/links/corrections";
import { findRun } from "./find";

export default defineAction({
  summary: "Undo a run's links by hand, so that the rules decide again",
  alsoFor: [],
  input: z.strictObject({ run: z.string().min(1).describe("The run's id, or the start of it") }),
  run: ({ store }, { run }) =>
    store.write(async ({ sql }) => ({
      undone: await dropCorrections(sql, await findRun(sql, run)),
    })),
});
