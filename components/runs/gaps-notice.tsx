import { Notice } from "@/components/ui/notice";

export function GapsNotice({ notes }: { notes: readonly string[] }) {
  if (notes.length === 0) return null;
  return (
    <Notice title="What the logs leave out">
      <ul className="text-muted">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </Notice>
  );
}
