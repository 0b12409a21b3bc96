import * as z from "zod";
import { ROLES } from "@/lib/ledger/vocabulary";

const wording = z.string().trim().min(1).max(200);

const roleRule = z
  .strictObject({
    role: z.enum(ROLES),
    agentType: wording.optional().describe("The whole agent type, in any case; * matches anything"),
    description: wording.optional().describe("Words in the description; * matches anything"),
  })
  .refine((rule) => rule.agentType || rule.description, "Give an agent type or a description");
export type RoleRule = z.output<typeof roleRule>;

export const roleSettings = z.strictObject({
  rules: z.array(roleRule).default([]).describe("The first rule that matches a worker decides"),
});
