import { useReport } from "@/components/data/use-report";
import { FieldGrid, Select, TextField } from "@/components/ui/fields";

const OUTCOMES = [
  { value: "", label: "Not known" },
  { value: "pass", label: "Pass" },
  { value: "fail", label: "Fail" },
];

/** The part of the tag action's input that `TagFields` asks for. */
export function labelsOf({ arm = "", task, phase, outcome, scores = "" }: Record<string, string>) {
  return {
    arm,
    task,
    phase,
    outcome,
    score: scores.split(/[,;](?=[^,;]*=)/).filter((score) => score.trim()),
  };
}

export function TagFields() {
  const arms = useReport("tags").data?.arms ?? [];
  return (
    <FieldGrid>
      <TextField
        label="Arm"
        name="arm"
        required
        list="arms"
        hint="The setup's name, such as lean."
      />
      <datalist id="arms">
        {arms.map((arm) => (
          <option key={arm} value={arm} />
        ))}
      </datalist>
      <TextField label="Task" name="task" hint="Arms are compared within a task." />
      <TextField label="Phase" name="phase" placeholder="plan, build" />
      <Select label="Outcome" name="outcome" options={OUTCOMES} />
      <TextField label="Scores" name="scores" placeholder="quality=4, tests=0.9" />
    </FieldGrid>
  );
}
