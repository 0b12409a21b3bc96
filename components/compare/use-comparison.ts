import {
  parseAsInteger,
  parseAsNativeArrayOf,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
} from "nuqs";
import { useReport } from "@/components/data/use-report";
import { useCallFilters } from "@/components/savings/use-call-filters";
import { DIVISORS } from "@/lib/compare/divisors";
import { addDays } from "@/lib/time/zone";

const list = parseAsNativeArrayOf(parseAsString);

const PARSERS = {
  arm: list,
  split: parseAsString,
  /** On each side of the split; 0 for all. */
  days: parseAsInteger.withDefault(28),
  per: parseAsStringLiteral(DIVISORS),
  lever: list,
};

/** What is compared lives in the URL. Tags choose their own runs, so no range applies to them. */
export function useComparison() {
  const [choice, setChoice] = useQueryStates(PARSERS);
  const { since: _, until: __, ...filters } = useCallFilters();
  const { arm, split, days, per, lever } = choice;
  const isBounded = split && days > 0 && days < 10_000 && Number.isFinite(Date.parse(split));
  const range = isBounded ? { since: addDays(split, -days), until: addDays(split, days - 1) } : {};
  const sides = split ? { split, ...range } : { arm };
  const query = useReport("compare", { ...filters, ...sides, per: per ?? undefined, lever });
  return { choice, setChoice, query };
}

export type ComparisonChoice = Omit<ReturnType<typeof useComparison>, "query">;
