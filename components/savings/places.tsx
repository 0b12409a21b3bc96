import Link from "next/link";
import type { Place } from "@/lib/findings/finding";
import { placeText } from "@/lib/findings/wording";
import { formatCount } from "@/lib/format/numbers";
import { runHref } from "@/lib/runs/address";

interface PlacesProps {
  finding: { run: string; count: number; places: Place[] };
  most: number;
}

/** Links to the calls behind a finding, the largest first. */
export function Places({ finding: { run, count, places }, most }: PlacesProps) {
  const shown = places.slice(0, most);
  return (
    <ul className="flex flex-wrap gap-x-3 font-normal text-muted text-xs leading-6">
      {shown.map((place) => (
        <li key={JSON.stringify(place)} className="wrap-anywhere">
          <Link
            className="link"
            prefetch={false}
            href={runHref(run, { thread: place.thread, calls: [place] })}
          >
            {placeText(place)}
          </Link>
        </li>
      ))}
      {count > shown.length && <li>and {formatCount(count - shown.length)} more</li>}
    </ul>
  );
}
