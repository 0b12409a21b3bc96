import { countOf } from "@/lib/format/numbers";
import { contractFinder, type Standing } from "./containment";
import type { Contract } from "./contract";
import { reviewMinutesOf } from "./effort";
import type { ChangeFacts } from "./facts";
import { breachesGuardrails } from "./indicators";
import { linesOf, type PathFacts, pathDescriber } from "./scope";
import type { ChangeSettings, CostSettings } from "./settings";

export interface DescribedFile extends PathFacts {
  path: string;
  lines: number | null;
  /** Null with no contract. */
  standing: Standing | null;
}

export interface RiskDriver {
  name: string;
  level: "low" | "raised" | "unknown";
  facts: string[];
}

type Files = DescribedFile[] | undefined;

const NO_FILES = "Its files are unknown.";

function driver(
  name: string,
  isRaised: boolean,
  isKnown: boolean,
  facts: (string | false | undefined)[],
): RiskDriver {
  const calm = isKnown ? "low" : "unknown";
  return { name, level: isRaised ? "raised" : calm, facts: facts.flatMap((fact) => fact || []) };
}

/** Nothing can be said of a kind of path until the user has listed some. */
function touching(touched: Files, kind: string, isListed: boolean): string {
  if (!touched) return NO_FILES;
  if (touched.length > 0) return `Touches ${countOf(touched.length, `${kind} file`)}.`;
  return isListed ? `Touches no ${kind} file.` : `No ${kind} paths are listed.`;
}

function spread(
  { productionFiles, modules = 0 }: ChangeFacts,
  files: Files,
  settings: ChangeSettings,
) {
  const shared = files?.filter((file) => file.shared);
  const isRaised =
    (productionFiles ?? 0) >= settings.wideFiles || modules > 1 || Boolean(shared?.length);
  return driver("Files and shared helpers", isRaised, productionFiles !== undefined, [
    productionFiles !== undefined &&
      `${countOf(productionFiles, "production file")} in ${countOf(modules, "module")}.`,
    touching(shared, "shared", settings.sharedPaths.length > 0),
  ]);
}

function state(files: Files, { statefulPaths }: ChangeSettings) {
  const stateful = files?.filter((file) => file.stateful);
  const isListed = statefulPaths.length > 0;
  return driver("State", Boolean(stateful?.length), isListed && files !== undefined, [
    touching(stateful, "stateful", isListed),
  ]);
}

function invariants(
  facts: ChangeFacts,
  files: Files,
  { frozenPaths }: ChangeSettings,
  contract?: Contract,
) {
  const frozen = files?.filter((file) => file.frozen || file.standing === "frozen");
  const outside = files?.filter((file) => file.standing === "out-of-scope").length ?? 0;
  const { guardrails: counts } = facts.change;
  const isWeakened = breachesGuardrails(facts);
  return driver(
    "Invariants",
    Boolean(frozen?.length) || outside > 0 || isWeakened,
    counts !== undefined,
    [
      touching(frozen, "frozen", frozenPaths.length > 0 || Boolean(contract?.read_only_contracts)),
      outside > 0 && `${countOf(outside, "file")} outside its contract.`,
      !counts && "Its tests are unchecked: sync a clone.",
      counts && !isWeakened && "No test or check was weakened.",
      Boolean(counts?.assertionsWeakened) &&
        `${countOf(counts?.assertionsWeakened ?? 0, "assertion")} changed or removed.`,
      Boolean(counts?.testsSkipped) && `${countOf(counts?.testsSkipped ?? 0, "test")} skipped.`,
      Boolean(counts?.verificationAltered) && "Verification or CI was altered.",
    ],
  );
}

function effort(facts: ChangeFacts, cost: CostSettings) {
  const minutes = reviewMinutesOf(facts, cost);
  const { firstReadings, reworkRounds, botReviews, reviewsKnown, lines = 0 } = facts;
  const isUnreviewed = facts.state === "merged" && minutes === 0;
  const isTooLong = lines > (cost.review.linesPerHour * cost.review.maxMinutes) / 60;
  const basis = facts.change.reviewMinutes === undefined ? "estimated" : "logged";
  return driver(
    "Review effort",
    isUnreviewed || isTooLong || reworkRounds > 1,
    minutes !== undefined,
    [
      minutes === undefined
        ? "Its reviews are unknown."
        : `${countOf(Math.round(minutes), "minute")}, ${basis}.`,
      isUnreviewed && "Merged with no human review.",
      reviewsKnown &&
        !isUnreviewed &&
        `${countOf(firstReadings, "reviewer")}, ${countOf(reworkRounds, "rework round")}.`,
      botReviews > 0 && `${countOf(botReviews, "bot review")}, counted apart.`,
      isTooLong && "Too long to read in one round.",
    ],
  );
}

/** The four things that drive a change's risk, and its files with what makes each risky. */
export function riskOf(facts: ChangeFacts, settings: ChangeSettings, cost: CostSettings) {
  const describe = pathDescriber(settings);
  const held = contractFinder(settings)(facts.change);
  const files = facts.change.files?.map(
    (file): DescribedFile => ({
      path: file.path,
      lines: linesOf(file) ?? null,
      standing: held?.judge(file.path) ?? null,
      ...describe(file.path),
    }),
  );
  const drivers = [
    spread(facts, files, settings),
    state(files, settings),
    invariants(facts, files, settings, held?.contract),
    effort(facts, cost),
  ];
  return { drivers, files: files ?? null, contract: held?.contract ?? null };
}
