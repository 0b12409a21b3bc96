// Control characters can move the cursor or retitle a terminal, and the bidirectional ones can
// reorder what it shows.
const UNSAFE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** The text with each unsafe character spelled out, as `\u001b`. JSON stays valid and equal. */
export function harmless(text: string): string {
  return text.replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
