import * as z from "zod";
import { parseOrRefuse } from "@/lib/errors/parse";
import { UserError } from "@/lib/errors/user-error";
import { spelling } from "@/lib/prices/names";
import { typedZone } from "@/lib/time/zone-schema";
import { isTree, leavesOf, type Tree, valueAt } from "./tree";

/** Per million tokens no model is this cheap, and per token none is this dear. */
const LEAST_PER_MILLION = 0.001;
const LISTS_OF_NAMES = ["bots", "defaultBranches", "holdLabels", "specWords", "projects"];

function refusePricePerToken(price: unknown, model: string): void {
  const rates = ["input", "output"].map((name) => Number(valueAt(price, [name])));
  if (!rates.every((rate) => rate > 0 && rate < LEAST_PER_MILLION)) return;
  throw new UserError(
    `prices.${model}: These look like dollars per token. Give dollars per million tokens, as 5 for 0.000005.`,
  );
}

/** Only one of the two would be used. */
function refuseSecondSpelling(prices: unknown, model: string): void {
  const names = Object.keys(prices ?? {});
  const twin = names.find((name) => name !== model && spelling(name) === spelling(model));
  if (twin && names.includes(model)) {
    throw new UserError(`prices: ${model} and ${twin} are one model. Give it one price.`);
  }
}

function refuseJoinedNames(value: unknown, path: string[]): void {
  if (!Array.isArray(value)) return;
  const [only, another] = value;
  const isJoined = typeof only === "string" && another === undefined && only.includes(",");
  if (isJoined && LISTS_OF_NAMES.includes(path.at(-1) ?? "")) {
    throw new UserError(`${path.join(".")}: That is one name. List several as [${only}]`);
  }
  for (const [index, entry] of value.entries()) {
    if (!isTree(entry)) continue;
    for (const leaf of leavesOf(entry, [...path, String(index)])) {
      refuseJoinedNames(leaf.value, leaf.path);
    }
  }
}

/**
 * Refuses a value that is valid and can hardly be meant, since it would quietly give wrong figures.
 * This is apart from the schema so that whatever is already stored still loads.
 */
export function refuseSlip(settings: Tree, path: string[]): void {
  const [section, name = ""] = path;
  if (section === "timeZone") parseOrRefuse(z.object({ timeZone: typedZone.optional() }), settings);
  if (section === "prices") {
    refusePricePerToken(valueAt(settings, [section, name]), name);
    refuseSecondSpelling(settings.prices, name);
  }
  refuseJoinedNames(valueAt(settings, path), path);
}
