import { atif } from "./atif";
import { claudeCode } from "./claude-code";
import { codex } from "./codex";
import { copilot } from "./copilot";
import { cursor } from "./cursor";
import { gemini } from "./gemini";
import { openCode } from "./opencode";
import { pi } from "./pi";
import type { Source } from "./source";

/** The first source that recognises a file reads it. */
export const sources: Source[] = [claudeCode, codex, openCode, gemini, copilot, pi, atif, cursor];
