import * as z from "zod";
import { readFacts } from "@/lib/store/changes/facts";
import { readCorrections } from "@/lib/store/links/corrections";
import { readLinks } from "@/lib/store/links/spend";
import { defineReport } from "../define";
import { linkGroups } from "./link-groups";
import { suggestionsFor } from "./suggestions";

export default defineReport({
  summary: "The changes that one run's spend is linked to, and why",
  audience: "member",
  input: z.object({ run: z.string().describe("The run's id") }),
  async run(context, { run }) {
    const { sql } = context.store;
    const changes = await readFacts(context);
    const groups = linkGroups(await readLinks(sql, { run }), "change");
    return {
      hasChanges: changes.length > 0,
      isCorrected: (await readCorrections(sql)).has(run),
      /** `change` is empty for the calls that are linked to none. */
      links: groups.map(({ change, usd, calls, unpricedCalls, evidence }) => {
        const title = changes.find(({ key }) => key === change)?.change.title ?? null;
        return { change, title, usd, calls, unpricedCalls, evidence };
      }),
      suggestions: await suggestionsFor(context, groups, changes),
    };
  },
});
