import type { Role } from "@/lib/ledger/vocabulary";

type Wording = [Role, RegExp][];

/** Lower-case words with single spaces, so that `review_task_1` reads like "Review task 1". */
function wordsOf(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();
}

function any(words: string): RegExp {
  return new RegExp(`\\b(?:${words})\\b`);
}

const REMEDIATION = any(
  "(?:fix(?:es|ing)?|address(?:ing)?|apply(?:ing)?|resolv(?:e|ing))(?: \\w+){0,6}? (?:review(?:er)?s?|findings?|feedback|nits)|(?:review|feedback|findings?) fix(?:es|ups?)?|remediat\\w+",
);
const OPENS_REVIEW = /^(?:re ?)?(?:review(?! fix(?:es|ups?)? ?$)|verify|audit|check|validate)\b/;

const TYPES: Wording = [
  ["remediator", any("remediator|fixer")],
  ["reviewer", any("(?<!receiving code )review(?:er)?|checker|verifier|auditor|critic|validator")],
  ["planner", any("plan|planner|architect|roadmapper")],
  ["explorer", any("research(?:er)?|explorer|guide|investigator|scout|mapper|librarian")],
  [
    "implementer",
    any("dev|developer|coder|executor|implement(?:er|or)|simplifier|red|green|refactor|test list"),
  ],
];

/** What the description says to do. Of several words, the first holds. */
const VERBS: Wording = [
  ["reviewer", any("(?:re)?review(?:s|er|ing)?|verify|verification|audit|critique|validate")],
  // Elsewhere "plan" and "design" are what is read or carried out.
  [
    "planner",
    /^(?:plan|planner|planning|design|architect|(?:write|draft|create) (?:\w+ ){0,2}plan)\b/,
  ],
  [
    "implementer",
    any(
      "implement(?:er|ing|ation)?|impl|execute|fix|add|build|create|write|refactor|update|migrate|remove|rename|convert|port|wire|rewrite|scaffold|replace|deduplicate|restructure",
    ),
  ],
  [
    "explorer",
    any(
      "explor(?:e|er|ing|ation)|research|investigate|search|find|locate|analy[sz]e|read|understand|map|trace|survey|inspect|study|examine|look",
    ),
  ],
];
/** "Implementation review" and "Plan review" are reviews. */
const NAMES_REVIEW = /^(?:\w+ ){0,3}?(?:re ?)?review(?:er)?(?: (?:of|for|task|round|pass|\d+)\b|$)/;
const OPENS_WITH_VERB = /^(?:implement|execute|fix|add|build|create|write|update|explore|find)\b/;

export function isRemediation(description: string): boolean {
  const words = wordsOf(description);
  return REMEDIATION.test(words) && !OPENS_REVIEW.test(words);
}

/** Generic types say nothing, and `Explore` is sent to do reviews too. */
export function roleOfType(agentType: string): Role | undefined {
  const words = wordsOf(agentType);
  return TYPES.find(([, wording]) => wording.test(words))?.[0];
}

export function roleOfDescription(description: string): Role | undefined {
  const words = wordsOf(description);
  if (NAMES_REVIEW.test(words) && !OPENS_WITH_VERB.test(words)) return "reviewer";
  let found: Role | undefined;
  let earliest = Number.POSITIVE_INFINITY;
  for (const [role, wording] of VERBS) {
    const index = words.search(wording);
    if (index >= 0 && index < earliest) [found, earliest] = [role, index];
  }
  return found;
}
