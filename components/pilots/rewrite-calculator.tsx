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
import { Notice } from "@/components/ui/notice";
import { Columns } from "@/components/ui/page";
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

function forEachField<Value>(make: (name: Name) => Value) {
  return Object.fromEntries(NAMES.map((name) => [name, make(name)])) as Record<Name, Value>;
}

const PARSERS = forEachField((name) => parseAsString.withDefault(FIELDS[name].example));

export function RewriteCalculator() {
  const [typed, setTyped] = useQueryStates(PARSERS);
  const [funded, setFunded] = useQueryState(
    "funded",
    parseAsArrayOf(parseAsStringLiteral(GATES)).withDefault([]),
  );
  const isFilled = NAMES.every((name) => typed[name] !== "");
  const given = forEachField(
    (name) => Number(typed[name]) / (FIELDS[name].label.endsWith("(%)") ? 100 : 1),
  );
  const query = useReport("pilot/rewrite", { ...given, funded }, { enabled: isFilled });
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
      {isFilled ? (
        <Loaded query={query}>{(result) => <RewriteResult result={result} />}</Loaded>
      ) : (
        <Notice>Fill in every figure to see the answer.</Notice>
      )}
    </>
  );
}
