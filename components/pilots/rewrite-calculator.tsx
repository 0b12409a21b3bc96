import {
  parseAsArrayOf,
  parseAsString,
  parseAsStringLiteral,
  useQueryState,
  useQueryStates,
} from "nuqs";
import { useReport } from "@/components/data/use-report";
import { Card } from "@/components/ui/card";
import { Checkbox, FieldGrid, TextField } from "@/components/ui/fields";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Columns } from "@/components/ui/page";
import { inFormWords, refusedFields } from "@/components/ui/refusal";
import { GATE_TERMS, GATES } from "@/lib/pilot/rewrite";
import { RewriteResult } from "./rewrite-result";

const FIELDS = {
  maintenanceNow: { label: "Maintenance now ($ a year)", example: "400000" },
  maintenanceAfter: { label: "After a rewrite ($ a year)", example: "150000" },
  transitionCost: { label: "Transition cost ($)", example: "600000" },
  monthsToCutover: { label: "Months to cutover", example: "6" },
  cutoverProbability: { label: "Chance that it fails (%)", example: "10" },
  cutoverLoss: { label: "Loss if it fails ($)", example: "1000000" },
  years: { label: "Years counted", example: "5" },
  discountRate: { label: "Discount rate (%)", example: "10" },
};
type Name = keyof typeof FIELDS;
const NAMES = Object.keys(FIELDS) as Name[];
const LABELS = NAMES.map((name) => ({ name, label: FIELDS[name].label }));

function forEachField<Value>(make: (name: Name) => Value) {
  return Object.fromEntries(NAMES.map((name) => [name, make(name)])) as Record<Name, Value>;
}

const PARSERS = forEachField((name) => parseAsString.withDefault(FIELDS[name].example));

export function RewriteCalculator() {
  // Otherwise Back would step through every keystroke.
  const [typed, setTyped] = useQueryStates(PARSERS, { history: "replace" });
  const [funded, setFunded] = useQueryState(
    "funded",
    parseAsArrayOf(parseAsStringLiteral(GATES)).withDefault([]),
  );
  const isFilled = NAMES.every((name) => typed[name] !== "");
  const given = forEachField(
    (name) => Number(typed[name]) / (FIELDS[name].label.endsWith("(%)") ? 100 : 1),
  );
  const query = useReport("pilot/rewrite", { ...given, funded }, { enabled: isFilled });
  const message = query.error?.message ?? "";
  const refused = refusedFields(message, LABELS).map(({ name }) => name);
  return (
    <>
      <Columns>
        <Card
          title="The case for a rewrite"
          basis="assumed"
          description="These start as an example. The page's address keeps what you type."
        >
          <FieldGrid>
            {NAMES.map((name) => (
              <TextField
                key={name}
                label={FIELDS[name].label}
                type="number"
                min={0}
                aria-invalid={refused.includes(name)}
                value={typed[name]}
                onChange={(text) => setTyped({ [name]: text })}
              />
            ))}
          </FieldGrid>
        </Card>
        <Card
          title="Five gates"
          description="Tick each one that the transition cost pays for. A rewrite needs all five."
        >
          {GATES.map((gate) => (
            <Checkbox
              key={gate}
              label={GATE_TERMS[gate].label}
              hint={GATE_TERMS[gate].explanation}
              checked={funded.includes(gate)}
              onChange={(isFunded) =>
                setFunded(
                  GATES.filter((each) => (each === gate ? isFunded : funded.includes(each))),
                )
              }
            />
          ))}
        </Card>
      </Columns>
      {!isFilled && <Notice>Fill in every figure to see the answer.</Notice>}
      {refused.length > 0 && <ErrorNotice error={new Error(inFormWords(message, LABELS))} />}
      {isFilled && refused.length === 0 && (
        <Loaded query={query}>{(result) => <RewriteResult result={result} />}</Loaded>
      )}
    </>
  );
}
