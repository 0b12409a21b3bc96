import { useQueryState } from "nuqs";
import { useRange } from "@/components/filters/use-range";

/** The repo and the days in the URL, as the reports on changes take them. */
export function usePeriod() {
  const [repo] = useQueryState("repo");
  return { ...useRange().range, repo: repo || undefined };
}
