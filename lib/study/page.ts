import { escape as escaped } from "html-escaper";
import type { FindingKind } from "@/lib/findings/finding";
import { FINDING_TERMS } from "@/lib/findings/terms";
import { type Amount, amountText, OVERLAP_NOTE } from "@/lib/findings/wording";
import { formatDay, formatRange } from "@/lib/format/dates";
import { countOf, formatCell } from "@/lib/format/numbers";
import type { Table } from "@/lib/format/table";
import { leverTerm } from "@/lib/replay/lever-terms";
import type { RankedLever } from "@/lib/replay/ranking";
import { dollarsOf, PROJECTION_NOTE, rankingLead } from "@/lib/replay/wording";
import { STUDY_MEASURES, studyLead } from "./measures";
import { scatterSvg } from "./scatter";
import type { Study } from "./study";
import { roleContextTable } from "./tables";

interface StudyDocument extends Study {
  madeAt: string;
  scope: { since?: string; until?: string; filters: string[]; isDemo: boolean };
  kinds: (Amount & { kind: FindingKind; runs: number })[];
  findings: (Amount & { kind: FindingKind; name: string; summary: string })[];
  levers: RankedLever[];
}

const STYLE = `
:root{color-scheme:light dark;--muted:light-dark(#5f6270,#a0a3b1);--line:light-dark(#e4e4ea,#2b2d35)}
body{font:14px/1.5 system-ui,sans-serif;font-variant-numeric:tabular-nums;max-width:56rem;margin:2rem auto;padding:0 1rem;overflow-wrap:break-word}
h1{font-size:1.5rem;margin:0}h2{font-size:1.05rem;margin:2rem 0 .5rem}
small,th,dt{color:var(--muted);font-weight:400}.lead{font-size:1.1rem}
dl{display:grid;grid-template-columns:repeat(auto-fill,minmax(10rem,1fr));gap:1rem 1.5rem}
dd{margin:0;line-height:1.3}dd b{display:block;font-size:1.35rem;font-weight:600}
.table{overflow-x:auto}table{width:100%;border-collapse:collapse}tr{break-inside:avoid}
th,td{padding:.4rem 1rem .4rem 0;border-bottom:1px solid var(--line);text-align:right;vertical-align:top}
td{white-space:nowrap}.text{text-align:left;white-space:normal}
svg{width:100%;font-size:11px;fill:var(--muted)}path{stroke:var(--line)}circle{opacity:.75}`;

const element = (name: string, text: string, attributes = "") =>
  `<${name}${attributes}>${escaped(text)}</${name}>`;
const note = (text: string) => `<p>${element("small", text)}</p>`;
const text = (title: string) => ({ title, format: "text" as const });

function section(title: string, { columns, rows }: Table, after = ""): string {
  if (rows.length === 0) return "";
  const line = (name: string, cells: Table["rows"][number]) => {
    const drawn = columns.map((column, index) =>
      element(
        name,
        formatCell(cells[index], column),
        column.format === "text" ? ' class="text"' : "",
      ),
    );
    return `<tr>${drawn.join("")}</tr>`;
  };
  const lines = [
    line(
      "th",
      columns.map((column) => column.title),
    ),
    ...rows.map((row) => line("td", row)),
  ];
  return `${element("h2", title)}<div class="table"><table>${lines.join("\n")}</table></div>${after}`;
}

function figures(study: Study): string {
  const drawn = STUDY_MEASURES.map((measure) => {
    const value = element("b", formatCell(study[measure.key], measure));
    return `<div>${element("dt", measure.label)}<dd>${value}${element("small", measure.explanation)}</dd></div>`;
  });
  return `<dl>${drawn.join("\n")}</dl><h2>Context against run length</h2>${scatterSvg(study.points)}`;
}

function leverTable({ levers }: StudyDocument): Table {
  return {
    columns: [
      text("Lever"),
      { title: "Saving", format: "usd" },
      { title: "Share", format: "percent" },
      text("What changes"),
    ],
    rows: levers
      .filter(({ savedShare }) => savedShare)
      .map((saving) => {
        const { label, explanation } = leverTerm(saving.lever);
        return [label, dollarsOf(saving, "savedUsd"), saving.savedShare, explanation];
      }),
  };
}

function kindTable({ kinds }: StudyDocument): Table {
  return {
    columns: [
      text("Finding"),
      { title: "Cost", format: "usd" },
      { title: "Runs", format: "count" },
      text("Remedy"),
    ],
    rows: kinds.map((sum) => {
      const { label, remedy } = FINDING_TERMS[sum.kind];
      return [label, amountText(sum), sum.runs, remedy];
    }),
  };
}

function findingTable({ findings }: StudyDocument): Table {
  return {
    columns: [
      text("Finding"),
      { title: "Cost", format: "usd" },
      text("Run"),
      text("What happened"),
    ],
    rows: findings.map((finding) => [
      FINDING_TERMS[finding.kind].label,
      amountText(finding),
      finding.name,
      finding.summary,
    ]),
  };
}

/** One file with no script and no request, so that it can be mailed. */
export function studyPage(study: StudyDocument): string {
  const { since, until, filters, isDemo } = study.scope;
  const scope = [countOf(study.runs, "run"), formatRange(since, until), ...filters];
  const made = `Made by Outlay on ${formatDay(study.madeAt.slice(0, 10))}${isDemo ? ", from generated data" : ""}.`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Controller study</title>
<style>${STYLE}</style>
<main>
<h1>Controller study</h1>
${note(`${scope.join(", ")}. ${made} Dollars are at API prices.`)}
${element("p", `${studyLead(study)} ${rankingLead(study)}`, ' class="lead"')}
${study.controllers > 0 ? figures(study) : ""}
${section("Context by role", roleContextTable(study), note("The median thread's first and last window, in tokens."))}
${section("Levers", leverTable(study), note(`Each is replayed alone, and a negative saving is a loss. ${PROJECTION_NOTE}`))}
${section("Findings by kind", kindTable(study), note(OVERLAP_NOTE))}
${section("Largest findings", findingTable(study))}
</main>
</html>
`;
}
