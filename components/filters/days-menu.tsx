import { Calendar, ChevronDown } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { MenuItem, Popover } from "@/components/ui/popover";
import type { DayRange } from "./presets";

function CustomRange({ range, onApply }: { range: DayRange; onApply(range: DayRange): void }) {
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

interface DaysMenuProps {
  name: string;
  /** The days in force, in words. */
  label: string;
  choices: { label: string; isChosen: boolean; choose(): Promise<unknown> }[];
  /** How the choices fill their two columns. */
  className: string;
  range: DayRange;
  setRange(range: DayRange): Promise<unknown>;
}

/** Named spans of days, above fields for any other. */
export function DaysMenu({ name, label, choices, className, range, setRange }: DaysMenuProps) {
  const trigger = (
    <Button icon={Calendar} aria-label={`${name}: ${label}`} className="print:inline-flex">
      {label}
      <ChevronDown className="size-3.5 text-muted" />
    </Button>
  );
  return (
    <Popover label={name} trigger={trigger} className="w-80 p-1">
      {(close) => (
        <>
          <div className={`grid grid-cols-2 ${className}`}>
            {choices.map((choice) => (
              <MenuItem
                key={choice.label}
                isChosen={choice.isChosen}
                onClick={() => choice.choose().then(close)}
              >
                {choice.label}
              </MenuItem>
            ))}
          </div>
          <CustomRange range={range} onApply={(days) => setRange(days).then(close)} />
        </>
      )}
    </Popover>
  );
}
