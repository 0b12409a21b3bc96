import { Trash2 } from "lucide-react";
import { useAction } from "@/components/data/use-action";
import { IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable, type TableColumn } from "@/components/ui/data-table";
import { ErrorNotice } from "@/components/ui/notice";
import { CONTROLS } from "@/components/ui/table/column";
import { callRange, outcomeText, scoreOf, targetText } from "@/lib/compare/tag";
import type { ReportResult } from "@/lib/reports";
import { runHref } from "@/lib/runs/address";

type Tag = ReportResult<"tags">["tags"][number];

const text = (title: string, value: (tag: Tag) => string, more?: Partial<TableColumn<Tag>>) => ({
  title,
  format: "text" as const,
  value,
  ...more,
});

/** Its CSV is a file that can be imported again. */
export function TagTable({ tags }: { tags: Tag[] }) {
  const remove = useAction("tags/remove");
  const scores = [...new Set(tags.flatMap((tag) => Object.keys(tag.scores)))].sort();
  const drawRemove = (tag: Tag) => (
    <IconButton
      small
      label="Remove tag"
      icon={Trash2}
      onClick={() => remove.mutate({ run: tag.run, thread: tag.thread, calls: callRange(tag) })}
    />
  );
  const drawRun = (tag: Tag) => (
    <>
      {tag.name} <span className="font-normal text-muted">{targetText(tag)}</span>
    </>
  );
  return (
    <>
      <ErrorNotice error={remove.error} />
      <DataTable
        name="Tags"
        rows={tags}
        rowKey={(tag) => `${tag.run} ${tag.thread} ${callRange(tag)}`}
        href={(tag) =>
          runHref(tag.run, { thread: tag.thread, calls: tag.firstCall > 0 ? [tag] : [] })
        }
        limit={8}
        columns={[
          text("Run", ({ run }) => run, { render: drawRun }),
          text("Thread", ({ thread }) => thread, { csvOnly: true }),
          text("Calls", callRange, { csvOnly: true }),
          text("Arm", ({ arm }) => arm),
          text("Task", ({ task }) => task, { secondary: true }),
          text("Phase", ({ phase }) => phase, { secondary: true }),
          text("Outcome", outcomeText, { secondary: true }),
          ...scores.map(
            (title): TableColumn<Tag> => ({
              title,
              format: "decimal",
              value: (tag) => scoreOf(tag, title),
              secondary: true,
            }),
          ),
          { ...CONTROLS, title: "Remove", render: drawRemove },
        ]}
      />
    </>
  );
}

export function TagsCard({ tags }: { tags: Tag[] }) {
  if (tags.length === 0) return null;
  return (
    <Card title="Tags">
      <TagTable tags={tags} />
    </Card>
  );
}
