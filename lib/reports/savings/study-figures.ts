import * as z from "zod";
import { readRunFigures } from "@/lib/store/savings/tapes";
import { studyOf } from "@/lib/study/study";
import { studyTable } from "@/lib/study/tables";
import { defineReport } from "../define";
import { filterFields, readFilter } from "../spend/filter";

export default defineReport({
  summary: "How controllers behave, in the runs that the filter touches",
  audience: "member",
  input: z.strictObject(filterFields),

  async run(context, input) {
    const filter = await readFilter(context, input);
    return studyOf(await context.store.snapshot((sql) => readRunFigures(sql, filter)));
  },

  table: (study) => studyTable(study),
});
