import { useQueryState } from "nuqs";
import { useReport } from "@/components/data/use-report";
import { Select } from "@/components/ui/fields";

export function RepoPicker() {
  const [repo, setRepo] = useQueryState("repo");
  const repos = useReport("changes/repos").data?.repos ?? [];
  if (repos.length < 2 && !repo) return null;
  const names = new Set([...repos.map((each) => each.repo), ...(repo ? [repo] : [])]);
  const options = [...names].map((name) => ({ value: name, label: name }));
  return (
    <Select
      label="Repo"
      hideLabel
      options={[{ value: "", label: "All repos" }, ...options]}
      value={repo ?? ""}
      onChange={(name) => setRepo(name || null)}
    />
  );
}
