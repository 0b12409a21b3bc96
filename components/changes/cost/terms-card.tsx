import { BasisBadge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { gapNotes } from "@/lib/changes/gap-notes";
import { COST_TERMS } from "@/lib/changes/labels";
import { TERMS } from "@/lib/changes/terms";
import { AssumptionsButton } from "../assumptions";
import { partColumn } from "../part-column";
import { type SummaryProps, useListLink } from "./summary";

export function TermsCard({ summary }: SummaryProps) {
  const listLink = useListLink();
  const { costPerAccepted, basis } = summary;
  const rows = TERMS.map((term) => ({
    term,
    ...COST_TERMS[term],
    basis: basis[term],
    usd: basis[term] ? (costPerAccepted?.[term] ?? null) : null,
  }));
  const explanation = rows.map(({ label, explanation }) => (
    <p key={label} className="mb-1">
      <strong className="text-ink">{label}.</strong> {explanation}
    </p>
  ));
  return (
    <Card title="The six terms" explanation={explanation} actions={<AssumptionsButton />}>
      {gapNotes(summary.gaps).map((note) => (
        <p key={note} className="-mt-2 text-muted text-xs">
          {note}
        </p>
      ))}
      <DataTable
        name="Terms per accepted change"
        rows={rows}
        rowKey={(row) => row.term}
        colour={(row) => row.colour}
        href={(row) => listLink({ sort: row.term })}
        columns={[
          { title: "Term", format: "text", value: (row) => row.label, total: "Loaded cost" },
          {
            title: "Basis",
            format: "text",
            value: (row) => row.basis,
            render: (row) => row.basis && <BasisBadge basis={row.basis} />,
          },
          partColumn("Per accepted", rows, costPerAccepted?.total ?? null),
        ]}
      />
    </Card>
  );
}
