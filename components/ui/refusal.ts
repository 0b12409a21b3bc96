/** A field of a form, which the server knows by its name and the reader by its label. */
export interface NamedField {
  name: string;
  label: string;
}

const KEYED = /^([\w.-]+): (.+)$/;
const BOUND = /(?<=^Use (?:more than |less than )?)[\d.]+(?= or more$| or less$|$)/;

/** The server checks a fraction where the reader typed a percentage. */
function plainly(problem: string, isPercent: boolean): string {
  if (!isPercent) return problem;
  if (problem.startsWith("Use a share")) return "Use a number from 0 to 100";
  return problem.replace(BOUND, (bound) => (Number(bound) * 100).toLocaleString("en-US"));
}

function linesOf(message: string) {
  return message.split("\n").map((line) => {
    const [, key = "", problem = line] = KEYED.exec(line) ?? [];
    return { line, key, problem };
  });
}

/** A key may be longer than the name, as `finance.plans.3.to`, or name a group, as `trial`. */
function fieldAt<Field extends NamedField>(key: string, fields: readonly Field[]) {
  const withoutIndex = key.replace(/\.\d+$/, "");
  return (
    fields.find(({ name }) => `.${withoutIndex}`.endsWith(`.${name}`)) ??
    fields.findLast(({ name }) => name.startsWith(`${key}.`))
  );
}

/** The fields that a refusal names, in its order. */
export function refusedFields<Field extends NamedField>(message: string, fields: readonly Field[]) {
  return linesOf(message).flatMap(({ key }) => fieldAt(key, fields) ?? []);
}

/**
 * A refusal names keys, as a file or a command has them. This gives it in a form's labels and
 * units. Keys under `setting` that are no field's mean nothing to the reader, and are left out.
 */
export function inFormWords(message: string, fields: readonly NamedField[], setting?: string) {
  const worded = linesOf(message).map(({ line, key, problem }) => {
    const field = fieldAt(key, fields);
    if (field) return `${field.label}: ${plainly(problem, field.label.endsWith("(%)"))}`;
    return setting && key.startsWith(setting) ? problem : line;
  });
  return worded.join("\n");
}

/** For a refusal that stands under its one field, and so needs no name. */
export function underField(message: string, isPercent: boolean): string {
  return linesOf(message)
    .map(({ problem }) => plainly(problem, isPercent))
    .join("\n");
}
