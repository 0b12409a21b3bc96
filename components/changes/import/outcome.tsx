import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

const MOST_LINES = 20;

export function Outcome({
  title,
  isClean,
  lines,
}: {
  title: string;
  isClean: boolean;
  lines: string[];
}) {
  const view = (
    <ButtonLink small href="/changes?range=all">
      See changes
    </ButtonLink>
  );
  return (
    <div data-testid="changes-result">
      <Notice role="status" tone={isClean ? "good" : "warn"} title={title} action={view}>
        <p className="wrap-anywhere whitespace-pre-line">
          {[...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ["…"] : [])].join("\n")}
        </p>
      </Notice>
    </div>
  );
}
