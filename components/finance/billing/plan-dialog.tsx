import { type ReactElement, useId, useState } from "react";
import { useStatus } from "@/components/data/use-status";
import { FieldGrid, Select, TextField } from "@/components/ui/fields";
import { settingOfText } from "@/components/ui/setting-text";
import type { Plan } from "@/lib/finance/plans";
import { PLAN_PRESETS } from "@/lib/finance/presets";
import { sourceLabel } from "@/lib/finance/wording";
import { formatUsd } from "@/lib/format/numbers";
import { SOURCES, type SourceName } from "@/lib/ledger/vocabulary";
import { monthOf } from "@/lib/time/zone";
import type { BillingProps } from "./billing";
import { CurrencyField } from "./currency-field";
import { addButton } from "./entry-buttons";
import { SettingsDialog, withEntry, without } from "./settings-dialog";

interface PlanProps extends BillingProps {
  plan?: Plan;
  source?: SourceName;
}

function PlanFields({ billing, plan, source: asked }: PlanProps) {
  const { settings, sources } = billing;
  const { today } = useStatus();
  const peopleId = useId();
  const [source, setSource] = useState(plan?.source ?? asked ?? sources[0]?.source ?? SOURCES[0]);
  const [name, setName] = useState(plan?.name ?? "");
  const [price, setPrice] = useState(String(plan?.monthlyPrice ?? ""));
  const [currency, setCurrency] = useState(plan?.currency ?? settings.currency);
  const [person, setPerson] = useState(plan?.person ?? "");
  const [seats, setSeats] = useState(plan && String(plan.seats));
  const seen = sources.find((each) => each.source === source);
  const people = seen?.people ?? [];
  const own = PLAN_PRESETS.filter((preset) => preset.source === source);
  // Agents such as OpenCode and Pi run on other makers' subscriptions.
  const presets = own.length > 0 ? own : PLAN_PRESETS;

  function fillFrom(chosen: string) {
    const preset = presets.find((each) => each.name === chosen);
    if (!preset) return;
    setName(preset.name);
    setPrice(String(preset.usd));
    setCurrency("USD");
  }

  return (
    <FieldGrid>
      <Select
        label="Source"
        name="source"
        value={source}
        onChange={setSource}
        options={SOURCES.map((value) => ({ value, label: sourceLabel(value) }))}
      />
      <Select
        label="Preset"
        onChange={fillFrom}
        options={[
          { value: "", label: "Choose, or fill in below" },
          ...presets.map(({ name, usd }) => ({ value: name, label: `${name}, ${formatUsd(usd)}` })),
        ]}
      />
      <TextField label="Name" name="name" required value={name} onChange={setName} />
      <TextField
        label="Monthly price of a seat"
        name="monthlyPrice"
        type="number"
        min={0}
        required
        value={price}
        onChange={setPrice}
      />
      <CurrencyField value={currency} onChange={setCurrency} />
      <TextField
        label="Person"
        name="person"
        placeholder="Everyone"
        list={peopleId}
        value={person}
        onChange={setPerson}
      />
      <datalist id={peopleId}>
        {people.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <TextField
        label="Seats"
        name="seats"
        type="number"
        min={1}
        step={1}
        required
        value={seats ?? (person ? 1 : Math.max(1, people.length))}
        onChange={setSeats}
      />
      <TextField
        label="Projects"
        name="projects"
        placeholder="All, or names with commas"
        defaultValue={plan?.projects.join(", ")}
      />
      <TextField
        label="First day"
        name="from"
        type="date"
        required
        defaultValue={plan?.from ?? `${seen?.firstMonth ?? monthOf(today)}-01`}
      />
      <TextField
        label="Last day"
        name="to"
        type="date"
        hint="Leave empty while it runs"
        defaultValue={plan?.to}
      />
    </FieldGrid>
  );
}

export function PlanDialog({ trigger, ...props }: PlanProps & { trigger: ReactElement }) {
  const { plan, billing } = props;
  const { plans } = billing.settings;
  return (
    <SettingsDialog
      title={plan ? `Edit ${plan.name}` : "Add a plan"}
      description={
        plan
          ? "Changes apply to all its days. For a new price or number of seats, give it a last day and add another plan."
          : "Presets are US prices before tax, and may be out of date: enter what your invoice says."
      }
      trigger={trigger}
      removal={
        plan && {
          change: { plans: without(plans, plan) },
          name: plan.person ? `${plan.name} for ${plan.person}` : plan.name,
          consequence:
            "Its fees leave every month that is not closed, past ones too. If the plan has ended, give it a last day instead.",
        }
      }
      changeOf={({ monthlyPrice, seats, person, to, projects = "", ...rest }) => ({
        plans: withEntry(plans, plan, {
          ...rest,
          monthlyPrice: Number(monthlyPrice),
          seats: Number(seats),
          person: person?.trim() || undefined,
          to: to || undefined,
          projects: settingOfText(projects, "list"),
        }),
      })}
    >
      <PlanFields {...props} />
    </SettingsDialog>
  );
}

export function AddPlan({ billing }: BillingProps) {
  return <PlanDialog billing={billing} trigger={addButton("Add a plan")} />;
}
