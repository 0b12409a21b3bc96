import { parseOrRefuse } from "@/lib/errors/parse";
import { UserError } from "@/lib/errors/user-error";
import { reports } from "@/lib/reports";
import type { Download, Report } from "@/lib/reports/define";
import { checkFormat, downloadOf } from "@/lib/reports/download";
import { knownName } from "@/lib/settings/respell";
import type { Context } from "@/lib/store/context";
import { refuseRunsToFinance, requireAudience } from "@/lib/team/permission";
import { lookUp, nameOf } from "./lookup";

/** A mistyped filter is refused, because to ignore it would give a wrong total. */
function givenIn(query: URLSearchParams, report: Report) {
  const names = Object.keys(report.input.shape);
  const given: Record<string, string | string[]> = {};
  for (const [typed, value] of query) {
    if (typed === "format") continue;
    const name = knownName(typed, names);
    if (!name)
      throw new UserError(
        `There is no parameter ${typed}. Choose from ${[...names, "format"].join(", ")}.`,
      );
    const earlier = given[name];
    given[name] = earlier === undefined ? value : [earlier, value].flat();
  }
  return given;
}

function attachmentOf({ body, contentType, fileName }: Download): Response {
  // Excel reads a CSV file as UTF-8 only after a byte order mark.
  const needsMark =
    contentType.startsWith("text/csv") && /^(?!\ufeff).*\P{ASCII}/su.test(String(body));
  return new Response(needsMark ? `\ufeff${body}` : (body as BodyInit), {
    headers: {
      "content-type": contentType,
      "content-disposition": `attachment; filename="${fileName.replace(/[^\w.-]+/g, "-")}"`,
    },
  });
}

export async function answerReport(request: Request, context: Context) {
  const report = await lookUp<Report>(reports, request);
  requireAudience(context.account, report.audience);
  const query = new URL(request.url).searchParams;
  const format = query.get("format") ?? "json";
  checkFormat(report, format);
  const defaults = format === "csv" ? report.csvDefaults : {};
  const input = parseOrRefuse(report.input, { ...defaults, ...givenIn(query, report) });
  refuseRunsToFinance(context.account, input);
  const result = await report.run(context, input);
  if (format === "json") return result;
  const name = `outlay-${nameOf(request)}`;
  return attachmentOf(await downloadOf(report, { name, format, input, result }));
}
