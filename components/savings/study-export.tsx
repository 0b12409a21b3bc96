import { Download } from "lucide-react";
import { reportUrl } from "@/components/data/use-report";
import { ButtonLink } from "@/components/ui/button";
import { useCallFilters } from "./use-call-filters";

export function StudyExport({ small }: { small?: boolean }) {
  return (
    <ButtonLink
      download
      small={small}
      icon={Download}
      href={reportUrl("study", useCallFilters(), "html")}
      title="The controller study with the top findings and levers, as one HTML file"
    >
      Export report
    </ButtonLink>
  );
}
