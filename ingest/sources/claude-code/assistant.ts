import type { Block, Setup } from "@/lib/ledger/evidence";
import { contextOf, type Tokens } from "@/lib/ledger/tokens";
import { sizedBlock } from "../cues/blocks";
import { countOf, type Fields, fieldsOf, idOf, isFields, listOf, textOf } from "../fields";
import { labelOf } from "../label";
import { relayedCallId } from "./call-id";
import type { Row } from "./row";

/** Later versions fill the plan in from its file, so the model does not write it in that call. */
const WRITES_PLAN = /^(?:1\.|2\.0\.(?:[1-4]?\d|50)$)/;
const WORKFLOW_DESCRIPTION =
  /^export const meta = \{[^}]{0,300}?description: *(["'`])(.{1,300}?)\1/;

const ONE_PASS = { context: undefined, advice: undefined };

export function readAssistant(row: Row): void {
  const { record, at, nested, thread } = row;
  const message = fieldsOf(record.message);
  if (message.model === "<synthetic>" || !isFields(message.usage)) return;
  const { usage } = message;
  const request = idOf(record.requestId);
  const tokens = tokensOf(usage);
  const logged = idOf(message.id) ?? request ?? `${row.session} ${row.id}`;
  const id = request ? logged : relayedCallId(logged, tokens, row);
  const setup = setupOf(message.model, usage, row.outer);
  const { context, advice } = iterationsOf(usage);
  thread.addCall(
    {
      kind: "call",
      id,
      request,
      at,
      tokens,
      blocks: blocksOf(message.content, row),
      unfinished: message.stop_reason ? undefined : true,
      context,
      reasoningTokens: countOf(fieldsOf(usage.output_tokens_details).thinking_tokens) || undefined,
      webSearches: countOf(fieldsOf(usage.server_tool_use).web_search_requests) || undefined,
      nested,
    },
    setup,
  );
  advice?.forEach((pass, index) => {
    thread.addCall(
      {
        kind: "call",
        id: `${id} advisor ${index}`,
        request,
        at,
        tokens: tokensOf(pass),
        blocks: [],
        aside: "advisor",
        nested,
      },
      { ...setup, model: textOf(pass.model) ?? "", tier: undefined },
    );
  });
}

/** The last window of a call that passed over it several times, and the calls to an advisor. */
function iterationsOf(usage: Fields): { context?: number; advice?: Fields[] } {
  const logged = listOf(usage.iterations);
  if (logged.length <= 1 && fieldsOf(logged[0]).type !== "advisor_message") return ONE_PASS;
  const iterations = logged.map(fieldsOf);
  const passes = iterations.filter(({ type }) => type === "message");
  return {
    context: passes.length > 1 ? contextOf(tokensOf(fieldsOf(passes.at(-1)))) : undefined,
    advice: iterations.filter(({ type }) => type === "advisor_message"),
  };
}

function tokensOf(usage: Fields): Tokens {
  const lifetimes = fieldsOf(usage.cache_creation);
  const cacheWrite1h = countOf(lifetimes.ephemeral_1h_input_tokens);
  // Gateways give the total without its lifetimes.
  const unstated = countOf(usage.cache_creation_input_tokens) - cacheWrite1h;
  return {
    input: countOf(usage.input_tokens),
    cacheRead: countOf(usage.cache_read_input_tokens),
    cacheWrite5m: Math.max(unstated, countOf(lifetimes.ephemeral_5m_input_tokens)),
    cacheWrite1h,
    output: countOf(usage.output_tokens),
  };
}

function setupOf(model: unknown, usage: Fields, record: Fields): Setup {
  const tier = usage.service_tier;
  const paidTier = tier === "priority" || tier === "batch" ? tier : undefined;
  const region = textOf(usage.inference_geo);
  return {
    model: textOf(model) ?? "",
    tier: usage.speed === "fast" ? "fast" : paidTier,
    region: region === "not_available" || region === "global" ? undefined : region,
    branch: record.gitBranch === "HEAD" ? undefined : textOf(record.gitBranch),
    agentVersion: textOf(record.version),
  };
}

function blocksOf(content: unknown, row: Row): Block[] {
  if (typeof content === "string") return [sizedBlock("text", row.id, content.length)];
  const blocks: Block[] = [];
  for (const item of listOf(content)) {
    const part = fieldsOf(item);
    const id = row.id + blocks.length;
    if (part.type === "text") {
      blocks.push(sizedBlock("text", id, textOf(part.text)?.length ?? 0));
    } else if (part.type === "thinking" || part.type === "redacted_thinking") {
      blocks.push(sizedBlock("thinking", id, textOf(part.thinking)?.length ?? 0));
    } else if (part.type === "tool_use" || part.type === "server_tool_use") {
      blocks.push(useOf(part, id, row));
    }
  }
  return blocks;
}

function useOf(part: Fields, fallbackId: number, { outer, tools, place }: Row): Block {
  const block = tools.use(idOf(part.id) ?? String(fallbackId), part.name, part.input, place);
  if (block.tool === "ExitPlanMode" && !WRITES_PLAN.test(String(outer.version)))
    block.characters = 2;
  if (block.tool === "Workflow" && block.dispatch) {
    const script = textOf(fieldsOf(part.input).script) ?? "";
    block.dispatch.description ??= labelOf(WORKFLOW_DESCRIPTION.exec(script)?.[2]);
  }
  return block;
}
