import * as z from "zod";
import { UserError } from "@/lib/errors/user-error";
import type { SpendFilter } from "@/lib/ledger/spend";
import { createPriceBook } from "@/lib/prices/book";
import { knownModels } from "@/lib/prices/known-models";
import { callFilter, refusePiecesOfCalls } from "@/lib/replay/filter";
import { LEVER_FORMS, type Levers, parseLevers } from "@/lib/replay/levers";
import { nearestModels } from "@/lib/replay/nearest-models";
import type { ReplayInputs } from "@/lib/replay/replay-thread";
import type { RunTape } from "@/lib/replay/tape";
import type { Context } from "@/lib/store/context";
import { readTapes, type TapeChoice } from "@/lib/store/savings/tapes";
import type { Sql } from "@/lib/store/store";
import { repeatable } from "../fields";

export const leverField = repeatable(z.string().max(200));
export const LEVER_LIST = Object.keys(LEVER_FORMS).join(", ");

export function replayInputs({ settings }: Context): ReplayInputs {
  return { settings: settings.replay, prices: createPriceBook(settings.prices) };
}

export function checkedLevers(context: Context, texts: string[], { prices }: ReplayInputs): Levers {
  const levers = parseLevers(texts);
  for (const model of Object.values(levers.models ?? {})) {
    if (prices.ratesFor({ model }, context.now, 0)) continue;
    const known = knownModels(context.settings.prices);
    throw new UserError(
      `There is no price for the model "${model}". The nearest of the ${known.length} with one are: ${nearestModels(model, known).join(", ")}. For them all, see "models" in: outlay levers --json`,
    );
  }
  return levers;
}

/** The runs that have calls that pass the filter, with only those calls counted. */
export async function* filteredTapes(
  sql: Sql,
  filter: SpendFilter,
  choice?: TapeChoice,
): AsyncGenerator<RunTape> {
  refusePiecesOfCalls(filter);
  const narrow = callFilter(filter);
  for await (const tape of readTapes(sql, filter, choice)) {
    const narrowed = narrow(tape);
    if (narrowed.threads.length > 0) yield narrowed;
  }
}
