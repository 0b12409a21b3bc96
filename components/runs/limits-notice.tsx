import { Notice } from "@/components/ui/notice";

export function LimitsNotice({ limits }: { limits: readonly string[] }) {
  if (limits.length === 0) return null;
  return (
    <Notice title="What the logs leave out">
      <ul className="text-muted">
        {limits.map((limit) => (
          <li key={limit}>{limit}</li>
        ))}
      </ul>
    </Notice>
  );
}
