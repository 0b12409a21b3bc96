import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { TOKEN_TERMS } from "@/lib/format/labels";
import { UNIT_TERMS } from "@/lib/format/units";
import type { Summary } from "./headline";

export function TokenClassesCard({ classes }: Pick<Summary, "classes">) {
  return (
    <Card
      id="token-classes"
      title="Token classes"
      explanation={`${UNIT_TERMS.inputEquivalents.explanation} The weights are in Settings.`}
    >
      <DataTable
        name="Token classes"
        rows={classes}
        rowKey={(row) => row.key}
        columns={[
          { title: "Class", format: "text", value: (row) => TOKEN_TERMS[row.key].label },
          { title: "Tokens", format: "tokens", value: (row) => row.tokens },
          { title: "Weight", format: "decimal", value: (row) => row.weight, secondary: true },
          {
            title: "Input-equivalents",
            format: "tokens",
            value: (row) => row.inputEquivalents,
            bar: true,
          },
        ]}
      />
    </Card>
  );
}
