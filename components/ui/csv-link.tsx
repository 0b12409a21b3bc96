import { Download } from "lucide-react";
import { ButtonLink } from "./button";

/** Exports what is no `DataTable`, from its report's CSV address. */
export function CsvLink({ name, href }: { name: string; href: string }) {
  return (
    <ButtonLink
      small
      download
      variant="quiet"
      icon={Download}
      aria-label={`Export ${name} as CSV`}
      href={href}
    >
      CSV
    </ButtonLink>
  );
}
