import { useReport } from "@/components/data/use-report";
import { useFilters } from "@/components/filters/use-filters";
import { sourceLimits } from "@/lib/format/source-limits";
import { SOURCES } from "@/lib/ledger/vocabulary";

/** What the sources in view do not log about roles and components. */
export function SourceLimits() {
  const { input } = useFilters();
  const { data } = useReport("report", { ...input, by: "source" });
  const sources = SOURCES.filter((source) => data?.rows.some(({ key }) => key === source));
  const limits = sourceLimits(sources, ["components", "roles"]);
  return limits.length > 0 && <p className="text-muted text-xs">{limits.join(" ")}</p>;
}
