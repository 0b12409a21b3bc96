import { ToggleGroup } from "radix-ui";
import type { Option } from "./fields";

interface SegmentedProps<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  value: NoInfer<Value>;
  onChange(value: NoInfer<Value>): void;
}

/** One of a few ways to see the same thing. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>) {
  const { label, options, value, onChange } = props;
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(chosen: Value) => chosen && onChange(chosen)}
      className="inline-flex max-w-full flex-wrap self-start rounded-md border bg-sunken p-px"
    >
      {options.map((option) => (
        <ToggleGroup.Item
          key={option.value}
          value={option.value}
          className="h-7 whitespace-nowrap rounded-[5px] px-2.5 font-medium text-muted text-xs hover:text-ink aria-checked:bg-surface aria-checked:text-ink aria-checked:shadow-xs print:aria-[checked=false]:hidden"
        >
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
