import { Download } from "lucide-react";
import { parseAsString, useQueryStates } from "nuqs";
import { reportUrl, useReport } from "@/components/data/use-report";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Select, TextField } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { COST_TERMS, ORIGIN_LABELS, SCOPE_LABELS, STATE_LABELS } from "@/lib/changes/labels";
import { TERMS } from "@/lib/changes/terms";
import { countOf, formatCount } from "@/lib/format/numbers";
import type { ReportInput } from "@/lib/reports";
import { ChangeTable } from "./change-table";
import { usePeriod } from "./use-period";

const MOST_LOADED = 250;

const CHOICES = {
  state: { label: "State", options: { "": "Any state", ...STATE_LABELS } },
  scope: { label: "Scope", options: { "": "Any scope", ...SCOPE_LABELS } },
  origin: { label: "Origin", options: { "": "Any origin", ...ORIGIN_LABELS } },
  warning: {
    label: "Warning",
    options: {
      "": "Any warning or none",
      failed: "Reverted, or an incident",
      guardrails: "Weakened a guardrail",
      outside: "Agent change outside its scope",
      "no-logs": "Agent change with no logs",
    },
  },
  sort: {
    label: "Order",
    options: {
      "": "Newest first",
      total: "By loaded cost",
      tokens: "By tokens",
      ...Object.fromEntries(
        TERMS.map((term) => [term, `By ${COST_TERMS[term].label.toLowerCase()}`]),
      ),
    },
  },
};
const NAMES = Object.keys(CHOICES) as (keyof typeof CHOICES)[];
const text = parseAsString;

export function ChangeList() {
  const [chosen, choose] = useQueryStates({
    search: text,
    state: text,
    scope: text,
    origin: text,
    warning: text,
    sort: text,
  });
  // The server checks what the URL holds.
  const input = { ...usePeriod(), ...chosen } as ReportInput<"changes/list">;
  const query = useReport("changes/list", { ...input, limit: MOST_LOADED });
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <TextField
          label="Search"
          hideLabel
          type="search"
          placeholder="Number, title or author"
          className="grow basis-48"
          value={chosen.search ?? ""}
          onChange={(search) => choose({ search: search || null })}
        />
        {NAMES.map((name) => (
          <Select
            key={name}
            label={CHOICES[name].label}
            hideLabel
            options={Object.entries(CHOICES[name].options).map(([value, label]) => ({
              value,
              label,
            }))}
            value={chosen[name] ?? ""}
            onChange={(value) => choose({ [name]: value || null })}
          />
        ))}
      </div>
      <Loaded query={query}>
        {({ changes, listed }) => (
          <Card
            title={countOf(listed, "change")}
            description={`Those that ended in the range, and those still open with their cost so far.${listed > changes.length ? ` The first ${formatCount(changes.length)} are listed.` : ""}`}
            actions={
              listed > changes.length && (
                <ButtonLink
                  small
                  download
                  icon={Download}
                  href={reportUrl("changes/list", input, "csv")}
                >
                  All as CSV
                </ButtonLink>
              )
            }
          >
            <ChangeTable detailed name="Changes" rows={changes} empty="No change matches." />
          </Card>
        )}
      </Loaded>
    </>
  );
}
