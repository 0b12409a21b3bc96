import Link from "next/link";
import { useSession } from "@/components/data/use-session";
import { useStatus } from "@/components/data/use-status";
import { Card } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { SOURCE_TERMS } from "@/lib/format/labels";
import { formatBytes, formatPercent } from "@/lib/format/numbers";
import { ImportResult } from "./import-result";
import type { UploadProgress } from "./send";
import { useUpload } from "./use-upload";

const STAGES: Record<UploadProgress["stage"], string> = {
  sending: "Sending",
  unpacking: "Unpacking",
  reading: "Reading",
  deriving: "Working out the costs of",
};

const AGENTS = Object.values(SOURCE_TERMS).map(({ label }) => label);

function UploadProgressBar({ name, stage, done, total }: UploadProgress & { name: string }) {
  const share = done > 0 && total > 0 ? done / total : null;
  const bytes = [done, total].filter(Boolean).map(formatBytes).join(" of ");
  const detail = stage === "deriving" ? formatPercent(share ?? 0) : bytes;
  return <Progress label={`${STAGES[stage]} ${name}`} value={share} detail={detail} />;
}

export function UploadLogs() {
  const { upload, progress } = useUpload();
  const isShared = useSession().data?.accounts;
  const { demo } = useStatus();
  return (
    <>
      <Card
        title="Agent logs"
        description="Outlay keeps counts, times, names and paths. It keeps no prompt, code or output."
      >
        {demo && (
          <Notice tone="warn">
            This is the demo: what you upload here is mixed with generated data, and is deleted when
            the demo stops.
          </Notice>
        )}
        {isShared && (
          <Notice>
            A log holds its transcript, and this server deletes it once read. To send no transcript
            at all, use <code>outlay push</code> with a token from your{" "}
            <Link href="/account" className="link">
              account
            </Link>
            .
          </Notice>
        )}
        <FileDrop
          many
          label="Drop log files, a folder, or a .zip or .tar.gz"
          hint={`From ${new Intl.ListFormat("en", { type: "disjunction" }).format(AGENTS)}. Importing a log twice counts it once.`}
          busy={upload.isPending}
          onFiles={(files) => upload.mutate(files)}
        />
        {upload.isPending && progress && <UploadProgressBar {...progress} />}
        <ErrorNotice error={upload.error} />
      </Card>
      <div aria-live="polite" className="empty:hidden">
        {upload.data && <ImportResult {...upload.data} />}
      </div>
    </>
  );
}
