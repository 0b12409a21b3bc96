import { Checkbox, FieldGrid, TextField } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { formatCount, formatDecimal } from "@/lib/format/numbers";
import { FigureStats } from "./figure-stats";
import {
  BASELINE_FIELDS,
  COST_FIELDS,
  CRITERIA_FIELDS,
  LIMIT_FIELDS,
  PATH_FIELDS,
  TRIAL_FIELDS,
  TYPED_FIELDS,
} from "./term-fields";
import { DraftFields } from "./use-draft";
import type { SetUpState } from "./use-set-up";

interface StepProps {
  state: SetUpState;
}

const SOURCES = [
  { value: "measured", label: "Measure it" },
  { value: "typed", label: "Type the figures" },
];

const COST_GROUPS = [
  { name: "the hourly rate", keys: /hourlyRate/ },
  { name: "the cost of delay", keys: /delay/i },
  { name: "the risk of incidents", keys: /incident/ },
  {
    name: "review and rework effort",
    keys: /review|rework/,
    hint: "Used where no minutes are logged.",
  },
  {
    name: "author minutes",
    keys: /author/,
    hint: "Leave them empty to exclude authoring. The verdict then gives the minutes needed to break even.",
  },
];

export function ServiceStep({ state }: StepProps) {
  return (
    <>
      <FieldGrid>
        <TextField
          label="Pilot name"
          name="name"
          required
          maxLength={80}
          className="sm:col-span-2"
          value={state.name}
          onChange={state.setName}
        />
        <TextField
          label="Repo"
          name="repo"
          required
          list="repos"
          pattern=".+/.+"
          title="Write it as owner/name."
          placeholder="owner/name"
          className="sm:col-span-2"
          value={state.repo}
          onChange={state.setRepo}
        />
      </FieldGrid>
      <datalist id="repos">
        {state.repos.map((repo) => (
          <option key={repo} value={repo} />
        ))}
      </datalist>
      <DraftFields draft={state.draft} fields={PATH_FIELDS} />
    </>
  );
}

export function BaselineStep({ state }: StepProps) {
  const { draft, isTyped, problem, measured } = state;
  // Any one figure will do, so the first is required until there is one.
  const hasFigure = TYPED_FIELDS.some((field) => draft.textOf(field) !== "");
  const figures = TYPED_FIELDS.map((field, index) => ({
    ...field,
    optional: hasFigure || index > 0,
  }));
  return (
    <>
      <Segmented
        label="Baseline"
        options={SOURCES}
        value={isTyped ? "typed" : "measured"}
        onChange={(source) => state.setTyped(source === "typed")}
      />
      <DraftFields
        draft={draft}
        fields={isTyped ? TRIAL_FIELDS : [...BASELINE_FIELDS, ...TRIAL_FIELDS]}
      />
      {problem && (
        <Notice tone="bad" role="alert">
          {problem}
        </Notice>
      )}
      {!state.hasChanges && (
        <Notice tone="warn">
          There are no changes of {state.repo} yet. Sync or import them before the decision.
        </Notice>
      )}
      {isTyped && (
        <>
          <DraftFields draft={draft} fields={figures} />
          <Notice>
            Give at least one. Typed figures have no spread, so they give a comparison and no
            verdict.
          </Notice>
        </>
      )}
      {measured && (
        <Loaded query={measured}>
          {({ figures, sentences, meetsFloor }) => (
            <>
              <FigureStats figures={figures} />
              <Notice role="status" tone={meetsFloor ? "accent" : "warn"}>
                {sentences.join(" ")}
              </Notice>
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

export function CeilingsStep({ state: { draft, measured } }: StepProps) {
  const { lines = null, wipPerReviewer = null } = measured?.data?.usual ?? {};
  const hints = [
    lines === null ? undefined : `85% of baseline changes had at most ${formatCount(lines)}.`,
    wipPerReviewer === null
      ? undefined
      : `85% of baseline days ended at ${formatDecimal(wipPerReviewer)} or less.`,
  ];
  return (
    <DraftFields
      draft={draft}
      fields={LIMIT_FIELDS.map((field, index) => ({ ...field, hint: hints[index] }))}
    />
  );
}

export function CriteriaStep({ state: { draft, measured, confirmed, setConfirmed } }: StepProps) {
  return (
    <>
      <DraftFields draft={draft} fields={CRITERIA_FIELDS} />
      {measured?.data && <Notice tone="accent">{measured.data.sentences.at(-1)}</Notice>}
      <p className="mt-2">
        <strong>Cost assumptions.</strong>{" "}
        <span className="text-muted">
          The defaults are only examples. Put in your own, and confirm each.
        </span>
      </p>
      {COST_GROUPS.map(({ name, keys, hint }) => (
        <div key={name} className="flex flex-col gap-2 border-t pt-3">
          <DraftFields draft={draft} fields={COST_FIELDS.filter(({ key }) => keys.test(key))} />
          <Checkbox
            label={`We confirm ${name}`}
            hint={hint}
            required
            checked={confirmed[name] ?? false}
            onChange={(isOn) => setConfirmed({ ...confirmed, [name]: isOn })}
          />
        </div>
      ))}
    </>
  );
}
