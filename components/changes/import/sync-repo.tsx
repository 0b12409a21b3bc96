import { Card } from "@/components/ui/card";
import { FieldGrid, Select, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Progress } from "@/components/ui/progress";
import { outcomeText, progressText } from "@/lib/changes/outcome-text";
import { Outcome } from "./outcome";
import type { useSync } from "./use-sync";

const FORGES = [
  { value: "", label: "As its address says" },
  { value: "github", label: "GitHub" },
  { value: "gitlab", label: "GitLab" },
];

const TOKENS =
  "For GitHub, Outlay asks gh auth token or reads GH_TOKEN; for GitHub Enterprise Server, GH_HOST and GH_ENTERPRISE_TOKEN; for GitLab, GITLAB_TOKEN and, if self-hosted, GITLAB_HOST. Set them where Outlay runs. A token is never stored. A clone needs none, and adds guardrails, but has no reviews.";

export function SyncRepo({ sync }: { sync: ReturnType<typeof useSync> }) {
  const { progress } = sync;
  const start = ({ source, forge, since }: Record<string, string>) =>
    sync.mutate({ source, forge: forge || undefined, since: since || undefined });
  return (
    <Card
      title="Changes from GitHub, GitLab or a clone"
      description="While Outlay runs, it syncs again every ten minutes."
      explanation={TOKENS}
    >
      <Form submit="Sync" action={sync} onSubmit={start}>
        <TextField
          name="source"
          label="Repo or clone"
          required
          placeholder="owner/name, a URL, or the folder of a clone"
        />
        <FieldGrid>
          <Select name="forge" label="Forge" options={FORGES} />
          <TextField
            name="since"
            label="No further back than"
            type="date"
            hint="Empty reads all history"
          />
        </FieldGrid>
      </Form>
      {sync.isPending && progress && (
        <Progress
          label={progress.repo}
          detail={progressText(progress)}
          value={progress.total ? progress.read / progress.total : null}
        />
      )}
      {sync.data?.map((outcome) => (
        <Outcome
          key={outcome.repo + outcome.kind}
          title={`${outcome.repo}: ${outcomeText(outcome)}`}
          isClean={!outcome.problem}
          lines={[outcome.problem ?? [], outcome.warnings].flat()}
        />
      ))}
    </Card>
  );
}
