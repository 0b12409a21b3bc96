import * as z from "zod";
import { changeSettings, costSettings } from "@/lib/changes/settings";
import { contextSettings } from "@/lib/context/settings";
import { financeSettings } from "@/lib/finance/settings";
import { findingsSettings } from "@/lib/findings/settings";
import { flowSettings } from "@/lib/flow/settings";
import { weightSettings } from "@/lib/ledger/settings";
import { priceSettings } from "@/lib/prices/settings";
import { replaySettings } from "@/lib/replay/settings";
import { roleSettings } from "@/lib/roles/settings";
import { timeZone } from "@/lib/time/zone-schema";

/** Each topic declares its own section. Only what the user set is stored; the rest is a default. */
export const settingsSchema = z.strictObject({
  timeZone: timeZone.optional().describe("Where days begin and end; by default the system's zone"),
  weights: weightSettings.prefault({}),
  prices: priceSettings.prefault({}),
  roles: roleSettings.prefault({}),
  context: contextSettings.prefault({}),
  changes: changeSettings.prefault({}),
  cost: costSettings.prefault({}),
  flow: flowSettings.prefault({}),
  finance: financeSettings.prefault({}),
  replay: replaySettings.prefault({}),
  findings: findingsSettings.prefault({}),
});

export type Settings = z.output<typeof settingsSchema>;
