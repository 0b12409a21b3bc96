import type { Change, Incident, Review } from "./change";

/** What one source says of a change. What it leaves out stays as it was. */
export interface ChangePatch extends Partial<Change> {
  repo: string;
  number: number;
  /** The source says that it has not ended, so an earlier closing was undone. */
  isOpen?: boolean;
}

/** `gh pr list` cuts its lists here, and does not say so. */
const CUT_AT = 100;

/** Without its undefined fields, which would hide others in a spread and take up room. */
export function defined<Fields extends object>(fields: Fields): Fields {
  const kept = {} as Fields;
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept;
}

function unlessCut<Item>(newer: Item[] | undefined, older: Item[] | undefined) {
  const isCut = newer?.length === CUT_AT && (older?.length ?? 0) > CUT_AT;
  return isCut ? older : (newer ?? older);
}

function bestFiles(newer: Partial<Change>, older: Partial<Change>) {
  const isSized = ({ files }: Partial<Change>) => files?.[0]?.additions !== undefined;
  const isSameLength = newer.files?.length === older.files?.length;
  if (isSameLength && isSized(older) && !isSized(newer)) return older.files;
  return unlessCut(newer.files, older.files);
}

/** Only a forge's API says which reviewers are bots, and a later file must not undo that. */
function bestReviews(newer: Review[] | undefined, older: Review[] | undefined) {
  const bots = new Set(
    older?.filter(({ author }) => author.isBot).map(({ author }) => author.login),
  );
  return unlessCut(newer, older)?.map((review) =>
    bots.has(review.author.login)
      ? { ...review, author: { ...review.author, isBot: true } }
      : review,
  );
}

function allIncidents(newer: Incident[] | undefined, older: Incident[] | undefined) {
  if (!newer || !older) return newer ?? older;
  const byTime = new Map([...older, ...newer].map((incident) => [incident.at, incident]));
  return [...byTime.values()].sort((one, other) => one.at - other.at);
}

/** What people typed on a change, which no other source knows. */
export function typedOf({ reviewMinutes, reworkMinutes, authorMinutes, incidents }: Change) {
  return defined({ reviewMinutes, reworkMinutes, authorMinutes, incidents });
}

/** A commit's "(#12)" may name an issue: the forge, asked after that commit, has #12 unmerged. */
function isMistaken(known: Change, { mergedAt, updatedAt = 0 }: ChangePatch): boolean {
  return (
    known.fromCloneOnly === true && mergedAt === undefined && updatedAt > (known.mergedAt ?? 0)
  );
}

function isOutranked(patch: ChangePatch, known: Change): boolean {
  if (patch.fromCloneOnly) return !known.fromCloneOnly;
  if (patch.isOpen && known.mergedAt !== undefined && !known.fromCloneOnly) return true;
  return (patch.updatedAt ?? Infinity) < (known.updatedAt ?? 0);
}

/**
 * A change with a patch applied, or undefined when the patch is too little to make one. A clone,
 * or an export older than what is known, only fills gaps.
 */
export function mergeChange(known: Change | undefined, patch: ChangePatch): Change | undefined {
  const { isOpen, ...given } = defined(patch);
  if (!known) {
    const { createdAt, title = "" } = given;
    return createdAt === undefined ? undefined : { ...given, createdAt, title };
  }
  if (isMistaken(known, patch)) return mergeChange(undefined, { ...typedOf(known), ...given });
  const outranked = isOutranked(patch, known);
  const [older, newer] = outranked ? [given, known] : [known, given];
  const mergedAt = newer.mergedAt ?? older.mergedAt;
  const isReopened = outranked ? known.closedAt === undefined : isOpen;
  const isOnlyCloned =
    known.fromCloneOnly && (given.fromCloneOnly || given.createdAt === undefined);
  const isListed = (change: Partial<Change>) => change.reviews && !change.reviewsFromTimes;
  const reviewed = newer.reviews && (isListed(newer) || !isListed(older)) ? newer : older;
  return defined({
    ...known,
    ...older,
    ...newer,
    mergedAt,
    closedAt: mergedAt ?? (isReopened ? undefined : (newer.closedAt ?? older.closedAt)),
    fromCloneOnly: isOnlyCloned || undefined,
    files: bestFiles(newer, older),
    commits: unlessCut(newer.commits, older.commits),
    reviews: bestReviews(reviewed.reviews, older.reviews),
    reviewsFromTimes: reviewed.reviewsFromTimes,
    incidents: allIncidents(given.incidents, known.incidents),
    // These come from one source alone, so its latest word holds.
    guardrails: given.guardrails ?? known.guardrails,
    reviewMinutes: given.reviewMinutes ?? known.reviewMinutes,
    reworkMinutes: given.reworkMinutes ?? known.reworkMinutes,
    authorMinutes: given.authorMinutes ?? known.authorMinutes,
  });
}
