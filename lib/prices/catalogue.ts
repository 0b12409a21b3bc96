import library from "./data/library.json";
import overlay from "./data/overlay.json";
import { type Catalogue, type Listing, MAKERS } from "./listing";
import { bedrockName, makerName, spelling, withoutSnapshot } from "./names";

const catalogue: Catalogue = {
  ...library,
  [MAKERS]: [...overlay[MAKERS], ...library[MAKERS]],
  aws: [...overlay.aws, ...library.aws],
};
const indexes = new Map<string, Map<string, Listing>>();

/** Agents' names for the sellers that the catalogue calls otherwise. */
const SELLERS = new Map([
  ["amazon-bedrock", "aws"],
  ["bedrock", "aws"],
  ["copilot", "github-copilot"],
  ["togetherai", "together"],
  ["fireworks-ai", "fireworks"],
]);

function indexOf(seller: string): Map<string, Listing> {
  const known = indexes.get(seller);
  if (known) return known;
  const listings = Object.hasOwn(catalogue, seller) ? (catalogue[seller] ?? []) : [];
  const index = new Map(
    listings.flatMap((listing) => listing.names.map((name) => [spelling(name), listing] as const)),
  );
  indexes.set(seller, index);
  return index;
}

function soldBy(seller: string, name: string): Listing | undefined {
  const index = indexOf(seller);
  const id = seller === "aws" ? bedrockName(name) : name;
  const undated = index.get(withoutSnapshot(id));
  return index.get(id) ?? (undated?.snapshots ? undated : undefined);
}

export interface Found {
  listing: Listing;
  /** The maker's listing of the same model. It is `listing` unless a reseller's price applies. */
  maker: Listing | undefined;
}

/** Finds a model by its exact name. The maker's list price comes before a reseller's. */
export function findListing(model: string, provider = ""): Found | undefined {
  const name = spelling(model);
  const maker = soldBy(MAKERS, makerName(name));
  const listing =
    soldBy(MAKERS, name) ??
    soldBy(SELLERS.get(provider) ?? provider, name) ??
    (/^[a-z-]+\.[a-z]|^arn:/.test(name) ? soldBy("aws", name) : undefined) ??
    (name.includes("/") ? soldBy("openrouter", name) : undefined) ??
    // Bedrock charges by region, so the maker's price would be a guess.
    (name.includes("anthropic.") ? undefined : maker);
  return listing && { listing, maker };
}

export function listedModels(): string[] {
  return (catalogue[MAKERS] ?? []).flatMap(({ names }) => names.slice(0, 1));
}
