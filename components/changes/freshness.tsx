import clsx from "clsx";
import Link from "next/link";
import { useReport } from "@/components/data/use-report";
import { formatAgo } from "@/lib/format/dates";
import { usePeriod } from "./use-period";

/** When the stalest of the repos in view was last synced or imported. */
export function Freshness() {
  const { repo } = usePeriod();
  const all = useReport("changes/repos").data?.repos ?? [];
  const repos = all.filter((each) => !repo || each.repo === repo);
  const [stalest] = repos.toSorted((one, other) =>
    (one.refreshedAt ?? "").localeCompare(other.refreshedAt ?? ""),
  );
  if (!stalest) return null;
  const hasProblem = repos.some(({ problem }) => problem);
  const verb = stalest.kind === "file" ? "Imported" : "Synced";
  const age = stalest.refreshedAt
    ? `${verb} ${formatAgo(stalest.refreshedAt, Date.now())}`
    : "The first sync has not ended";
  return (
    <Link
      href="/import#changes"
      className={clsx("rounded text-xs hover:text-ink", hasProblem ? "text-warn" : "text-muted")}
    >
      {hasProblem ? "The last sync failed" : age}
    </Link>
  );
}
