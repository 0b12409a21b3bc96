import { type ReactNode, useState } from "react";
import { useIsAdmin } from "@/components/data/use-session";
import { useSetting } from "@/components/data/use-setting";
import { Checkbox, type Option, Select, TextField } from "./fields";
import { underField } from "./refusal";
import { type SettingKind, settingOfText, textOfSetting } from "./setting-text";

interface SettingFieldProps {
  /** Dotted: `cost.hourlyRate`. */
  path: string;
  /** With its unit: `Hourly rate ($)`. */
  label: string;
  hint?: ReactNode;
  kind?: SettingKind | "toggle";
  /** Makes it a choice. */
  options?: readonly Option[];
  placeholder?: string;
}

interface SaveStateProps {
  setting: ReturnType<typeof useSetting>;
  label: string;
  onReset(): void;
}

function SaveState({ setting, label, onReset }: SaveStateProps) {
  const { action, isDefault } = setting;
  if (action.isPending) return "Saving…";
  if (isDefault) return null;
  return (
    <>
      {action.isSuccess && "Saved · "}
      <button
        type="button"
        aria-label={`Reset ${label}`}
        className="link"
        // Leaving the field would save it first, and take this button away before the click.
        onMouseDown={(event) => event.preventDefault()}
        onClick={onReset}
      >
        Reset
      </button>
    </>
  );
}

/** Edits one setting where it is used. It saves on Enter or on leaving the field. */
export function SettingField({
  path,
  kind = "number",
  options,
  placeholder,
  ...names
}: SettingFieldProps) {
  const setting = useSetting(path);
  const { value, action, save } = setting;
  const [draft, setDraft] = useState<string | null>(null);
  const mayEdit = useIsAdmin() && setting.isLoaded;
  const shared = { ...names, disabled: !mayEdit };
  const reset = () => {
    setDraft(null);
    save(null);
  };

  function drawControl() {
    const chosen = action.isPending ? action.variables.value : value;
    if (kind === "toggle") {
      return <Checkbox {...shared} checked={chosen === true} onChange={save} className="pr-20" />;
    }
    if (options) {
      const choose = (text: string) => save(text === "" ? null : text);
      return (
        <Select {...shared} options={options} value={String(chosen ?? "")} onChange={choose} />
      );
    }
    const commit = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
      if (draft === null || action.isPending || !currentTarget.reportValidity()) return;
      save(settingOfText(draft, kind), () => setDraft(null));
    };
    return (
      <TextField
        {...shared}
        type={kind === "number" || kind === "percent" ? "number" : "text"}
        placeholder={placeholder}
        value={draft ?? textOfSetting(value, kind)}
        readOnly={action.isPending}
        aria-invalid={action.isError}
        onChange={setDraft}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && commit(event)}
      />
    );
  }

  return (
    <div className="relative min-w-0 [&_label[for]]:pr-10">
      {drawControl()}
      <p
        role="status"
        className="absolute top-0.5 right-0 bg-surface text-muted text-xs print:hidden"
      >
        {mayEdit && <SaveState setting={setting} label={names.label} onReset={reset} />}
      </p>
      {action.error && (
        <p role="alert" className="mt-1 text-bad text-xs">
          {underField(action.error.message, kind === "percent")}
        </p>
      )}
    </div>
  );
}
