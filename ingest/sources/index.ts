import { claudeCode } from "./claude-code";
import type { Source } from "./source";

/** The first source that recognises a file reads it. */
export const sources: Source[] = [claudeCode];
