/** Each column's other spellings, best first. Its own name always counts. */
export type Spellings<Name extends string> = Record<Name, readonly string[]>;

/** `Merged at (UTC)`, `merged_at` and `mergedAt` are one heading. */
function bare(heading: string): string {
  return whole(heading.normalize("NFKC").replace(/\(.*\)|\[.*\]/g, ""));
}

/** For headings that differ only in what their brackets say. */
function whole(heading: string): string {
  const plain = heading.normalize("NFKC").toLowerCase();
  return plain.replace(/[^\p{L}\p{N}#]/gu, "");
}

/** Returns a function that finds, for each known column, the index of its heading. */
export function columnFinder<Name extends string>(spellings: Spellings<Name>) {
  const names = Object.keys(spellings) as Name[];
  const known = names.map((name) => ({ name, forms: [name, ...spellings[name]].map(bare) }));
  return (headings: readonly string[]): Map<Name, number> => {
    const given = [...headings.map(bare), ...headings.map(whole)];
    const found = new Map<Name, number>();
    for (const { name, forms } of known) {
      const form = forms.find((each) => given.includes(each));
      if (form) found.set(name, given.indexOf(form) % headings.length);
    }
    return found;
  };
}

/** What a heading says in brackets, such as a unit. */
export function noteOf(heading: string | undefined): string | undefined {
  return /[([]\s*(.*?)\s*[)\]]/.exec(heading?.normalize("NFKC") ?? "")?.[1]?.toLowerCase();
}
