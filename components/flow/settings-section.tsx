import { useReport } from "@/components/data/use-report";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Command } from "@/components/ui/command";
import { FieldGrid } from "@/components/ui/fields";
import { SettingField } from "@/components/ui/setting-field";

const COUNTED = [
  { value: "all", label: "All changes" },
  { value: "agent", label: "Agent changes only" },
];

function hookFor(repo: string): string {
  const hooks = [{ type: "command", command: `outlay gate --repo ${repo} >&2 || exit 2` }];
  return JSON.stringify({ hooks: { PreToolUse: [{ matcher: "Agent|Task", hooks }] } }, null, 2);
}

/** The flow tab of Settings. */
export function FlowSettingsSection() {
  const { gates, hasWebhook } = useReport("gates").data ?? {};
  const repo = gates?.[0]?.repo ?? "owner/name";
  return (
    <>
      <Card
        title="Gate limits"
        description="The gate pauses new agent work when arrivals outrun review, or when the queue passes these."
      >
        <FieldGrid>
          <SettingField
            path="flow.wipPerReviewer"
            label="WIP limit"
            hint="Queued changes for each reviewer."
          />
          <SettingField
            path="flow.maxQueueAgeHours"
            label="Age limit (hours)"
            hint="A longer wait is overdue."
          />
          <SettingField
            path="flow.overduePerReviewer"
            label="Overdue limit"
            hint="For each reviewer. 0 allows none."
          />
          <SettingField path="flow.limitsApplyTo" label="Limits count" options={COUNTED} />
          <SettingField
            path="flow.maxDataAgeHours"
            label="Oldest data (hours)"
            hint="On older data the gate refuses to answer."
          />
        </FieldGrid>
        <p className="text-muted">One repo can have its own:</p>
        <Command>{`echo 'flow: { repos: { ${repo}: { wipPerReviewer: 3 } } }' | outlay config import -`}</Command>
      </Card>
      <Card title="Queue">
        <FieldGrid>
          <SettingField
            path="flow.capacity"
            label="Capacity in 14 days"
            placeholder="Best recent 14 days"
          />
          <SettingField
            path="flow.fastPathLines"
            label="Fast path (lines)"
            hint="The largest contained change that takes it."
          />
          <SettingField
            path="flow.idleDays"
            label="Idle after (days)"
            hint="With no push or review."
          />
        </FieldGrid>
        <SettingField path="flow.holdLabels" label="On-hold labels" kind="list" />
        <SettingField path="flow.countWeekends" label="Weekends add to queue age" kind="toggle" />
      </Card>
      <Card
        title="Ask the gate"
        description="It exits 0 for go, 1 for pause, and 2 when it has no fresh data."
      >
        <Command>{`outlay gate --repo ${repo}`}</Command>
        <p className="text-muted">
          In <code>.claude/settings.json</code>, this stops Claude Code from dispatching workers
          while the gate is shut:
        </p>
        <Command>{hookFor(repo)}</Command>
      </Card>
      <Card
        title="Webhook"
        actions={<Badge tone={hasWebhook ? "good" : "neutral"}>{hasWebhook ? "On" : "Off"}</Badge>}
      >
        <p className="text-muted">
          Start Outlay with a Slack-compatible address in <code>OUTLAY_GATE_WEBHOOK</code>, and it
          posts once each time a gate changes. The address is a secret, so it is not a setting.
        </p>
      </Card>
    </>
  );
}
