import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { useIsAdmin } from "@/components/data/use-session";
import { Select } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import { valueAt } from "@/lib/settings/tree";

/** Names a project's repo. It shows the one that was named, else the one that Outlay found. */
export function ProjectRepo({ project, found }: { project: string; found?: string }) {
  const repos = useReport("changes/repos").data?.repos ?? [];
  const set = useAction("config/set");
  const isAdmin = useIsAdmin();
  const key = ["changes", "projects", project];
  const saved = valueAt(useReport("config").data?.settings, key);
  const named = set.isPending ? set.variables.value : saved;
  const value = typeof named === "string" ? named : (found ?? "");
  const names = new Set([...repos.map(({ repo }) => repo), value].filter(Boolean));
  const options = [...names].map((repo) => ({ value: repo, label: repo }));
  // Only a name can be taken back: what Outlay found stays.
  if (named || !found)
    options.unshift({ value: "", label: named ? "Let Outlay tell" : "Not known" });
  return (
    <>
      <Select
        label={`Repo of ${project}`}
        hideLabel
        className="max-w-64"
        options={options}
        value={value}
        disabled={!isAdmin || !project}
        onChange={(repo) => set.mutate({ key, value: repo || null })}
      />
      <ErrorNotice error={set.error} />
    </>
  );
}
