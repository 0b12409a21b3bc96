import { Tag } from "lucide-react";
import { useAction } from "@/components/data/use-action";
import { useReport } from "@/components/data/use-report";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { FieldGrid, Select, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { type CallRange, formatRanges } from "@/lib/runs/address";
import { labelsOf, TagFields } from "./tag-fields";
import { TagTable } from "./tag-table";

interface RunTagsProps {
  run: string;
  thread: string;
  calls: readonly CallRange[];
}

function TagForm({ run, thread, calls, onDone }: RunTagsProps & { onDone(): void }) {
  const action = useAction("tag");
  const options = [
    { value: "", label: thread === run ? "The run" : "The run, from its main thread" },
    ...(thread === run ? [] : [{ value: thread, label: "The thread in view" }]),
  ];
  return (
    <Form
      submit="Save tag"
      action={action}
      onSubmit={(values) =>
        action.mutate(
          { ...labelsOf(values), run, thread: values.thread, calls: values.calls },
          { onSuccess: onDone },
        )
      }
    >
      <FieldGrid>
        <Select
          label="What to tag"
          name="thread"
          options={options}
          defaultValue={options.at(-1)?.value}
        />
        <TextField
          label="Calls"
          name="calls"
          defaultValue={formatRanges(calls.slice(0, 1))}
          placeholder="All"
          hint="Such as 12-40. Workers go with their dispatch."
        />
      </FieldGrid>
      <TagFields />
    </Form>
  );
}

/** A run's tags, on its page. */
export function RunTags(props: RunTagsProps) {
  const tags = useReport("tags", { run: props.run }).data?.tags ?? [];
  const actions = (
    <>
      {tags.length > 0 && (
        <ButtonLink small href="/compare">
          Compare
        </ButtonLink>
      )}
      <Dialog
        title="Put in an arm"
        trigger={
          <Button small icon={Tag}>
            Add tag
          </Button>
        }
      >
        {(close) => <TagForm {...props} onDone={close} />}
      </Dialog>
    </>
  );
  return (
    <Card
      title="Tags"
      description="Put this run, a thread or the selected calls in an arm, to compare setups."
      actions={actions}
    >
      {tags.length > 0 && <TagTable tags={tags} />}
    </Card>
  );
}
