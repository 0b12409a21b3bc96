import { Calendar, ChevronDown } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { MenuItem, Popover } from "@/components/ui/popover";
import { type DayRange, PRESET_NAMES, PRESETS } from "./presets";
import { useRange } from "./use-range";

export function CustomRange({
  range,
  onApply,
}: {
  range: DayRange;
  onApply(range: DayRange): void;
}) {
  const [since, setSince] = useState(range.since ?? "");
  const [until, setUntil] = useState(range.until ?? "");
  return (
    <div className="mt-1 border-t p-2">
      <Form submit="Apply" onSubmit={() => onApply({ since, until })}>
        <div className="grid grid-cols-2 gap-2">
          <TextField label="From" type="date" value={since} max={until} onChange={setSince} />
          <TextField label="To" type="date" value={until} min={since} onChange={setUntil} />
        </div>
      </Form>
    </div>
  );
}

export function RangePicker() {
  const { range, preset, label, setPreset, setRange } = useRange();
  const trigger = (
    <Button icon={Calendar} aria-label={`Range: ${label}`} className="print:inline-flex">
      {label}
      <ChevronDown className="size-3.5 text-muted" />
    </Button>
  );
  return (
    <Popover label="Range" trigger={trigger} className="w-80 p-1">
      {(close) => (
        <>
          <div className="grid grid-flow-col grid-cols-2 grid-rows-4">
            {PRESET_NAMES.map((name) => (
              <MenuItem
                key={name}
                isChosen={name === preset}
                onClick={() => setPreset(name).then(close)}
              >
                {PRESETS[name].label}
              </MenuItem>
            ))}
          </div>
          <CustomRange range={range} onApply={(days) => setRange(days).then(close)} />
        </>
      )}
    </Popover>
  );
}
