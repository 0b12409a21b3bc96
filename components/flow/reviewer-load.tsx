import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import type { Flow } from "@/lib/flow/flow";
import { countOf, formatDecimal } from "@/lib/format/numbers";

export function ReviewerLoad({ flow: { reviewers, limits } }: { flow: Flow }) {
  const { loads, unassigned } = reviewers;
  const rest =
    unassigned > 0
      ? ` ${countOf(unassigned, "queued change has", "queued changes have")} no known reviewer.`
      : "";
  return (
    <Card
      title="Reviewers"
      description={`The limit is ${formatDecimal(limits.wipPerReviewer)} queued for each.${rest}`}
      explanation="The humans who reviewed in the last 30 days or are asked to. A change is a load on everyone who has reviewed it or been asked to."
    >
      <DataTable
        name="Reviewer load"
        rows={loads}
        rowKey={(load) => load.login}
        limit={7}
        empty="No human review is known in the last 30 days."
        columns={[
          {
            title: "Reviewer",
            format: "text",
            value: (load) => load.login,
            render: (load) => (
              <>
                <span className="mr-1">{load.login}</span>{" "}
                {load.overLimit && <Badge tone="bad">Over the limit</Badge>}
              </>
            ),
          },
          { title: "Queued", format: "count", value: (load) => load.queued, bar: true },
          { title: "Overdue", format: "count", value: (load) => load.overdue },
          {
            title: "Reviews",
            format: "count",
            value: (load) => load.recentReviews,
            secondary: true,
          },
        ]}
      />
    </Card>
  );
}
