import { useIsAdmin } from "@/components/data/use-session";
import { Columns } from "@/components/ui/page";
import { ImportFile } from "./import/import-file";
import { Repos } from "./import/repos";
import { SyncRepo } from "./import/sync-repo";
import { useSync } from "./import/use-sync";

/** The ways to get changes in, on Import. */
export function ChangesImportSection() {
  const sync = useSync();
  const isAdmin = useIsAdmin();
  return (
    <div id="changes" className="flex scroll-mt-4 flex-col gap-4">
      <Columns>
        {isAdmin && <SyncRepo sync={sync} />}
        <ImportFile />
      </Columns>
      <Repos sync={sync} />
    </div>
  );
}
