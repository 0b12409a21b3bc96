import { kindOfFile } from "@/lib/changes/paths";
import type { Breach } from "./breach";
import { type FileDiff, type SourceLine, sideOf } from "./diff";
import { formOf, without } from "./statements";

const CI_FILE =
  /^(\.github\/(workflows|actions)|\.circleci|\.buildkite|\.ci|\.gitlab\/ci|\.husky)\/|(^|\/)(\.gitlab-ci\.ya?ml|Jenkinsfile|azure-pipelines\.ya?ml|\.travis\.yml|bitbucket-pipelines\.yml|\.pre-commit-config\.yaml)$/;
const RUNNER_CONFIG =
  /(^|\/)((jest|vitest|playwright|cypress)\.config\.\w+|karma\.conf\.\w+|\.(mocharc|nycrc)[.\w]*|pytest\.ini|tox\.ini|noxfile\.py|\.coveragerc|\.?codecov\.ya?ml|\.golangci\.\w+|\.rspec|nextest\.toml)$/;
const CHECK_NAME = /^(pre|post)?(tests?|lint|typecheck|check|verify|ci|e2e|coverage|spec)([:_-]|$)/;

type IsCheck = (name: string) => boolean;

/** The lines from each heading that names a check, up to the next heading. */
function underHeadings(lines: SourceLine[], heading: RegExp, isCheck: IsCheck): SourceLine[] {
  let isInside = false;
  return lines.filter(({ text }) => {
    const name = heading.exec(text)?.[1];
    if (name !== undefined) isInside = isCheck(name);
    return isInside && /^\s*[^\s#]/.test(text);
  });
}

/** Files in which only some lines say how the code is verified. */
const MIXED_FILES: {
  files: RegExp;
  checksIn(lines: SourceLine[], isCheck: IsCheck): SourceLine[];
  /** Whether a new line can switch a check off, as `skipTests` does. */
  addingAlters: boolean;
}[] = [
  {
    files: /(^|\/)package\.json$/,
    checksIn: (lines, isCheck) =>
      lines.flatMap(({ line, text }) =>
        // A dependency has a version where a script has a command.
        [...text.matchAll(/"([^"]+)"\s*:\s*"(?![\^~<>=*\d]|\w+:|latest")(?:[^"\\]|\\.)*"/g)]
          .filter(([, name = ""]) => isCheck(name))
          .map(([script]) => ({ line, text: script })),
      ),
    addingAlters: false,
  },
  {
    files: /(^|\/)((GNU)?[Mm]akefile|[Jj]ustfile)$/,
    checksIn: (lines, isCheck) => underHeadings(lines, /^([^\s:=#]+)[^:=]*[:=]/, isCheck),
    addingAlters: false,
  },
  {
    files: /(^|\/)(pyproject\.toml|setup\.cfg)$/,
    checksIn: (lines) =>
      underHeadings(lines, /^\[(.+)\]/, (name) => /pytest|coverage|tox/.test(name)),
    addingAlters: true,
  },
  {
    files: /(^|\/)(pom\.xml|build\.gradle(\.kts)?)$/,
    checksIn: (lines) =>
      lines.filter(({ text }) =>
        /skip(Tests|ITs)|maven\.test\.|testFailureIgnore|ignoreFailures|excludeTestsMatching|test\.enabled/.test(
          text,
        ),
      ),
    addingAlters: true,
  },
];

export const isMixedFile = (path: string) => MIXED_FILES.some(({ files }) => files.test(path));

function alteredLine(file: FileDiff, isCheck: IsCheck): SourceLine | undefined {
  const kind = MIXED_FILES.find(({ files }) => files.test(file.oldPath));
  if (!kind || file.status === "added") return undefined;
  const checks = (side: "before" | "after") =>
    file.hunks
      .flatMap((hunk) => kind.checksIn(sideOf(hunk, side), isCheck))
      .map((line) => ({ ...line, form: formOf(line.text) }));
  const [before, after] = [checks("before"), checks("after")];
  return without(before, after)[0] ?? (kind.addingAlters ? without(after, before)[0] : undefined);
}

/** One breach for each file that changes how the code is verified, by CI or by these commands. */
export function verificationBreaches(
  files: readonly FileDiff[],
  gates: readonly string[],
): Breach[] {
  const words = new Set(
    gates.flatMap((gate) => gate.split(/[\s;&|"']+/)).map((word) => word.replace(/^\.\//, "")),
  );
  const isCheck = (name: string) => CHECK_NAME.test(name) || words.has(name);
  return files.flatMap((file): Breach[] => {
    const { path, oldPath, status } = file;
    const breach = { kind: "verification-altered" as const, path };
    const isGateScript = words.has(oldPath) && kindOfFile(oldPath) !== "test";
    if (RUNNER_CONFIG.test(oldPath) || RUNNER_CONFIG.test(path)) return [breach];
    // A new pipeline takes nothing away from the others.
    if (status !== "added" && (CI_FILE.test(oldPath) || isGateScript)) return [breach];
    const altered = alteredLine(file, isCheck);
    return altered ? [{ ...breach, line: altered.line, detail: altered.text.trim() }] : [];
  });
}
