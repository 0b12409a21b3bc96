import { BasisBadge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { COST_TERMS } from "@/lib/changes/labels";
import { AssumptionsButton } from "../assumptions";
import { partColumn } from "../part-column";
import type { ChangeProps } from "./shown";

export function Bill({ change }: ChangeProps) {
  return (
    <Card
      title="The six terms"
      description="What is unknown adds nothing to the total."
      actions={<AssumptionsButton />}
    >
      <DataTable
        name="Terms"
        rows={change.parts}
        rowKey={(part) => part.label}
        colour={(part) => COST_TERMS[part.term].colour}
        columns={[
          {
            title: "Term",
            format: "text",
            value: (part) => part.label,
            total: "Loaded cost",
          },
          { title: "From", format: "text", value: (part) => part.working, secondary: true },
          {
            title: "Basis",
            format: "text",
            value: (part) => (part.usd === null ? null : part.basis),
            render: (part) => part.usd !== null && <BasisBadge basis={part.basis} />,
          },
          partColumn("Cost", change.parts, change.cost.total),
        ]}
      />
    </Card>
  );
}
