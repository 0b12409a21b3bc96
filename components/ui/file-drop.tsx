import clsx from "clsx";
import { FileUp } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { type ChosenFile, chosenFiles, droppedFiles } from "./dropped-files";
import { ErrorNotice } from "./notice";

interface FileDropProps {
  /** What to drop: `Drop a CSV of changes`. */
  label: string;
  hint?: ReactNode;
  /** The label of its button, which tests also find it by. */
  choose?: string;
  accept?: string;
  /** Takes several files, and folders. */
  many?: boolean;
  /** Takes no files meanwhile. */
  busy?: boolean;
  onFiles(files: [ChosenFile, ...ChosenFile[]]): void;
}

type ChooserProps = ComponentProps<"input"> & {
  label: string;
  busy?: boolean;
  webkitdirectory?: string;
  onChosen(files: ChosenFile[]): void;
};

function Chooser({ label, busy, onChosen, ...rest }: ChooserProps) {
  return (
    <label className="relative inline-flex h-8 cursor-pointer items-center rounded-md border border-edge bg-surface px-3 font-medium outline-accent hover:bg-sunken has-aria-disabled:opacity-50 has-focus-visible:outline-2">
      {label}
      <input
        type="file"
        className="sr-only"
        {...rest}
        // A disabled input loses the focus, so a busy one only ignores presses.
        aria-disabled={busy || undefined}
        onClick={(event) => busy && event.preventDefault()}
        onChange={({ target }) => {
          onChosen(chosenFiles(target.files ?? []));
          // Or choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </label>
  );
}

export function FileDrop({ label, hint, choose, accept, many, busy, onFiles }: FileDropProps) {
  const [isOver, setOver] = useState(false);
  const [failure, setFailure] = useState<Error>();
  const take = ([first, ...others]: ChosenFile[]) => {
    setFailure(undefined);
    if (first && !busy) onFiles([first, ...others]);
  };
  return (
    <fieldset
      aria-label={label}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        droppedFiles(event.dataTransfer).then(take, setFailure);
      }}
      className={clsx(
        "flex min-w-0 flex-col items-center gap-3 rounded-lg border border-dashed px-4 text-center print:hidden",
        many ? "py-10" : "py-5",
        isOver ? "border-accent bg-accent-soft" : "border-edge",
      )}
    >
      <FileUp className="size-5 text-muted" />
      <div>
        <p className="font-medium">{label}</p>
        {hint && <p className="max-w-xl text-pretty text-muted">{hint}</p>}
      </div>
      <div className="flex flex-wrap justify-center gap-2">
        <Chooser
          label={choose ?? (many ? "Choose files" : "Choose a file")}
          accept={accept}
          multiple={many}
          busy={busy}
          onChosen={take}
        />
        {many && <Chooser label="Choose a folder" webkitdirectory="" busy={busy} onChosen={take} />}
      </div>
      <ErrorNotice error={failure} />
    </fieldset>
  );
}
