import { useQueryState } from "nuqs";
import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { Explain } from "@/components/ui/explain";
import { Select } from "@/components/ui/fields";
import type { Group, MeasureRow } from "@/lib/compare/group";
import { groupLabel, valueText } from "@/lib/compare/tables";
import { differenceText, isClear, TYPICAL_NOTE } from "@/lib/compare/wording";

/** On a narrow screen an interval takes a line of its own. */
function Bracketed({ children }: { children: string }) {
  const [figure, interval] = children.split(/ (?=\()/);
  return (
    <>
      {figure}{" "}
      {interval && <span className="max-sm:block max-sm:text-[0.6875rem]">{interval}</span>}
    </>
  );
}

function Value({ row, index }: { row: MeasureRow; index: number }) {
  const arm = row.arms[index];
  if (!arm) return null;
  const { difference } = arm;
  return (
    <span className="max-sm:whitespace-normal">
      <Bracketed>{valueText(arm, row)}</Bracketed>
      {difference && (
        <span
          className={
            isClear(difference)
              ? "block whitespace-nowrap font-semibold text-accent text-xs"
              : "block whitespace-nowrap text-muted text-xs"
          }
        >
          <Bracketed>{differenceText(difference, row.scale)}</Bracketed>
        </span>
      )}
    </span>
  );
}

function columnsOf(group: Group): TableColumn<MeasureRow>[] {
  const arms = group.rows[0]?.arms ?? [];
  return arms.flatMap(({ arm, runs }, index): TableColumn<MeasureRow>[] => [
    {
      title: `${arm} (${runs})`,
      format: "decimal",
      value: (row) => row.arms[index]?.value ?? null,
      render: (row) => <Value row={row} index={index} />,
    },
    ...(index === 0 ? [] : (["estimate", "low", "high"] as const)).map(
      (end): TableColumn<MeasureRow> => ({
        title: `Change in ${arm}, ${end}`,
        format: "decimal",
        value: (row) => row.arms[index]?.difference?.[end] ?? null,
        csvOnly: true,
      }),
    ),
  ]);
}

export function Measures({ groups }: { groups: Group[] }) {
  const [chosen, setChosen] = useQueryState("group");
  const group = groups.find((each) => groupLabel(each) === chosen) ?? groups[0];
  if (!group) return null;
  const options = groups.map(groupLabel).map((value) => ({ value, label: value }));
  const choose = groups.length > 1 && (
    <Select
      hideLabel
      label="Task and phase"
      options={options}
      value={groupLabel(group)}
      onChange={setChosen}
    />
  );
  const name = (row: MeasureRow) => (
    <>
      {row.label} <Explain term={row.label}>{row.explanation}</Explain>
    </>
  );
  return (
    <Card
      title="Side by side"
      description={`${TYPICAL_NOTE} A bold change is unlikely to be chance.`}
      actions={choose}
    >
      <DataTable
        name="Side by side"
        rows={group.rows}
        rowKey={({ key }) => key}
        limit={30}
        columns={[
          { title: "Measure", format: "text", value: ({ label }) => label, render: name },
          ...columnsOf(group),
        ]}
      />
    </Card>
  );
}
