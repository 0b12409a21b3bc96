import { calcPrice, type MatchLogic, type Provider, waitForUpdate } from "@pydantic/genai-prices";
import { type Catalogue, type Listing, MAKERS } from "@/lib/prices/listing";
import { bedrockName, spelling } from "@/lib/prices/names";
import { hasTokenPrices, periodsOf, tiersOf } from "./periods";

/** Those that coding agents can be pointed at, besides the makers themselves. */
const RESELLERS = [
  "aws",
  "baseten",
  "cerebras",
  "fireworks",
  "github-copilot",
  "groq",
  "openrouter",
  "together",
  "zai",
];

/** The names that a rule spells out. The library would also accept anything that extends them. */
function namesIn(match: MatchLogic): string[] {
  if ("or" in match) return match.or.flatMap(namesIn);
  if ("and" in match) return match.and.flatMap(namesIn);
  if ("regex" in match) return [];
  return Object.values(match).filter((name) => /[a-z\d]$/i.test(name));
}

/** Bedrock's older Claude models are listed without the prefixes that their ids have. */
function regionalIds(name: string): string[] {
  if (!/^claude-3.*\d{8}$/.test(name)) return [];
  return ["", "us.", "eu.", "apac."].map((region) => `${region}anthropic.${name}`);
}

/** With no `providerId`, keeps the names that the library itself takes to this provider. */
function listingsOf(provider: Provider, providerId?: string): Listing[] {
  const taken = new Set<string>();
  return provider.models.filter(hasTokenPrices).flatMap((model) => {
    const resolves = (name: string) => calcPrice({}, name, { providerId })?.model === model;
    const names: string[] = [];
    const spelled = [model.id, ...namesIn(model.match)];
    const onBedrock = providerId === "aws" ? spelled.flatMap(regionalIds) : [];
    const given = [...spelled, ...onBedrock].filter(resolves);
    for (const name of providerId === "aws" ? given.map(bedrockName) : given) {
      if (!taken.has(spelling(name))) names.push(name.toLowerCase());
      taken.add(spelling(name));
    }
    // The library's id of an older Claude model is an alias of the name that people use.
    const usual = names[0]?.replace(/^(claude.*)-latest$/, "$1") ?? "";
    if (names.includes(usual)) names.unshift(...names.splice(names.indexOf(usual), 1));
    const snapshots = given.some((name) => resolves(`${name}-20990101`)) || undefined;
    const listing = { names, snapshots, periods: periodsOf(model), tiers: tiersOf(model) };
    return names.length > 0 ? [listing] : [];
  });
}

/** The price library's data under exact names, in a form that loads in a few milliseconds. */
export async function libraryCatalogue(): Promise<Catalogue> {
  const providers = (await waitForUpdate()) ?? [];
  const resellers = providers.filter(({ id }) => RESELLERS.includes(id));
  return {
    [MAKERS]: providers.filter((one) => one.model_match).flatMap((one) => listingsOf(one)),
    ...Object.fromEntries(resellers.map((one) => [one.id, listingsOf(one, one.id)])),
  };
}
