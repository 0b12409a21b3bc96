import { useQueryState } from "nuqs";
import { Tabs as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";

interface TabsProps {
  label: string;
  tabs: {
    value: string;
    label: string;
    content: ReactNode;
    /** Once opened it stays, hidden, so that what was typed in it survives a look at another. */
    keepsInput?: boolean;
  }[];
}

/** Only the open tab is drawn, so the others ask for no report. */
export function Tabs({ label, tabs }: TabsProps) {
  const [chosen, setChosen] = useQueryState("tab");
  const open = tabs.find((tab) => tab.value === chosen) ?? tabs[0];
  const [kept, setKept] = useState<string[]>([]);
  if (open?.keepsInput && !kept.includes(open.value)) setKept([...kept, open.value]);
  return (
    <Radix.Root
      value={open?.value}
      onValueChange={setChosen}
      className="flex min-w-0 flex-col gap-4"
    >
      <Radix.List
        aria-label={label}
        className="flex gap-x-3.5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] sm:gap-x-5 print:hidden"
      >
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.value}
            value={tab.value}
            className="whitespace-nowrap -outline-offset-2 border-transparent border-b-2 py-2 font-medium text-muted hover:text-ink aria-selected:border-accent aria-selected:text-ink"
          >
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content
          key={tab.value}
          value={tab.value}
          forceMount={kept.includes(tab.value) || undefined}
          hidden={tab !== open}
          className="flex flex-col gap-4 rounded"
        >
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
