import { Checkbox, Select, TextField } from "@/components/ui/fields";
import { Segmented } from "@/components/ui/segmented";
import type { Comparison } from "@/lib/compare/comparison";
import { DIVISORS } from "@/lib/compare/divisors";
import { addDays } from "@/lib/time/zone";
import type { ComparisonChoice } from "./use-comparison";

interface ChoicesProps extends ComparisonChoice {
  lastDay: string;
  allArms: string[];
  result: Comparison | undefined;
}

const MODES = [
  { value: "arms", label: "Tagged arms" },
  { value: "day", label: "Before and after a day" },
] as const;

const SPANS = [
  { value: "7", label: "1 week" },
  { value: "14", label: "2 weeks" },
  { value: "28", label: "4 weeks" },
  { value: "84", label: "12 weeks" },
  { value: "0", label: "All time" },
];

const named = <Value extends string>(value: Value) => ({ value, label: value });

function DayChoices({ choice, setChoice }: ComparisonChoice) {
  return (
    <>
      <TextField
        label="First day after"
        type="date"
        defaultValue={choice.split ?? ""}
        onChange={(split) => split >= "2000" && setChoice({ split })}
      />
      <Select
        label="On each side"
        options={SPANS}
        value={String(choice.days)}
        onChange={(days) => setChoice({ days: Number(days) })}
      />
    </>
  );
}

function ArmChoices({ choice, setChoice, allArms, result }: ChoicesProps) {
  const compared =
    choice.arm.length > 1 ? choice.arm : (result?.arms.map(({ name }) => name) ?? choice.arm);
  const [baseline = "", ...others] = compared;
  const toggle = (arm: string, isOn: boolean) =>
    setChoice({ arm: isOn ? [...compared, arm] : compared.filter((other) => other !== arm) });
  if (allArms.length < 2) return null;
  return (
    <>
      <Select
        label="Baseline"
        options={allArms.map(named)}
        value={baseline}
        onChange={(arm) => setChoice({ arm: [...new Set([arm, ...compared])] })}
      />
      {allArms.length > 2 && (
        <fieldset className="flex min-h-8 min-w-0 flex-wrap items-center gap-x-4">
          <legend className="mb-2.5 font-medium">Against</legend>
          {allArms
            .filter((arm) => arm !== baseline)
            .map((arm) => (
              <Checkbox
                key={arm}
                label={arm}
                checked={others.includes(arm)}
                disabled={others.length === 1 && others.includes(arm)}
                onChange={(isOn) => toggle(arm, isOn)}
              />
            ))}
        </fieldset>
      )}
    </>
  );
}

export function Choices(props: ChoicesProps) {
  const { choice, setChoice, lastDay, result } = props;
  return (
    <div className="flex flex-wrap items-end gap-x-4 gap-y-3">
      <div>
        <Segmented
          label="What to compare"
          options={MODES}
          value={choice.split ? "day" : "arms"}
          onChange={(mode) => setChoice({ split: mode === "day" ? addDays(lastDay, -13) : null })}
        />
      </div>
      {choice.split ? <DayChoices {...props} /> : <ArmChoices {...props} />}
      {result && result.arms.length > 1 && (
        <Select
          label="Cost per"
          options={DIVISORS.map(named)}
          value={choice.per ?? result.per}
          onChange={(per) => setChoice({ per })}
        />
      )}
    </div>
  );
}
