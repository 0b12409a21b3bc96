import { textOfSetting } from "@/components/ui/setting-text";
import { formatDay } from "@/lib/format/dates";
import { type Difference, differenceText } from "@/lib/pilot/amendments";
import { fieldsOf, type TermField, TYPED_FIELDS } from "./term-fields";

const FIELDS = [...fieldsOf({ isTyped: false }), ...TYPED_FIELDS];

function shown(text: string, { kind, whenEmpty = "not set" }: TermField): string {
  if (text === "none") return whenEmpty;
  if (kind === "day") return formatDay(text);
  return kind === "percent" ? textOfSetting(Number(text), kind) : text;
}

/** One amended term, under the label and in the unit that its field has. */
export function amendedText(difference: Difference): string {
  const field = FIELDS.find(({ key }) => key === difference.key);
  if (!field) return differenceText(difference);
  return `${field.label}: ${shown(difference.from, field)} → ${shown(difference.to, field)}`;
}
