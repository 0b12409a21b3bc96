import { useReport } from "@/components/data/use-report";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { Columns } from "@/components/ui/page";
import { Stat } from "@/components/ui/stat";
import { ROLE_COLOURS } from "@/lib/format/colours";
import { STUDY_MEASURES, studyLead } from "@/lib/study/measures";
import type { Study } from "@/lib/study/study";
import { ROLE_COLUMNS } from "@/lib/study/tables";
import { StudyExport } from "./study-export";
import { StudyScatter } from "./study-scatter";
import { useCallFilters } from "./use-call-filters";

function Controllers({ study }: { study: Study }) {
  return (
    <div className="grid grid-cols-2 gap-x-6 gap-y-4 lg:grid-cols-4">
      {STUDY_MEASURES.map(({ key, ...measure }) => (
        <Stat key={key} value={study[key]} {...measure} />
      ))}
    </div>
  );
}

/** The controller study, on Spend. */
export function ControllerStudy() {
  const query = useReport("study/figures", useCallFilters());
  return (
    <Loaded query={query}>
      {(study) =>
        study.runs > 0 && (
          <>
            <Card
              id="study"
              title="Controller study"
              description={studyLead(study)}
              explanation="It covers the whole of each run that has a call in view. The sizes of briefs are estimated; the rest is measured."
              actions={<StudyExport small />}
            >
              {study.controllers > 0 && <Controllers study={study} />}
            </Card>
            <Columns>
              {study.controllers > 0 && (
                <Card
                  title="Context against run length"
                  description="One point for each controller. Press it to open the run."
                >
                  <StudyScatter points={study.points} />
                </Card>
              )}
              <Card
                title="Context by role"
                description="The median thread's first and last window, in tokens."
              >
                <DataTable
                  name="Context by role"
                  rows={study.roles}
                  rowKey={({ role }) => role}
                  colour={({ role }) => ROLE_COLOURS[role]}
                  columns={ROLE_COLUMNS}
                />
              </Card>
            </Columns>
          </>
        )
      }
    </Loaded>
  );
}
