import { Select } from "@/components/ui/fields";

const COMMON = ["USD", "EUR", "GBP"];

interface CurrencyFieldProps {
  label?: string;
  name?: string;
  defaultValue?: string;
  value?: string;
  onChange?(currency: string): void;
}

export function CurrencyField({
  label = "Currency",
  name = "currency",
  ...rest
}: CurrencyFieldProps) {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  const codes = [...new Set([...COMMON, ...Intl.supportedValuesOf("currency")])];
  const options = codes.map((code) => ({ value: code, label: `${code}: ${names.of(code)}` }));
  return <Select label={label} name={name} options={options} {...rest} />;
}
