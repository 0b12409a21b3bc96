import * as z from "zod";
import { distrustLedger } from "@/lib/store/ledger/upkeep";
import { systemZone } from "@/lib/time/zone";
import { defineAction } from "../define";

export default defineAction({
  summary: "Derive the whole ledger again from the evidence",
  alsoFor: [],
  input: z.strictObject({}),
  async run({ store, settings }) {
    const zone = settings.timeZone ?? systemZone();
    await store.write((transaction) => distrustLedger(transaction, zone));
    return {};
  },
});
