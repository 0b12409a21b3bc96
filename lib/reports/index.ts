import type * as z from "zod";
import { changeReports } from "./changes";
import { financeReports } from "./finance";
import { flowReports } from "./flow";
import { importReports } from "./imports";
import { runReports } from "./runs";
import { savingsReports } from "./savings";
import { settingsReports } from "./settings";
import { spendReports } from "./spend";
import { teamReports } from "./team";

/** Every report, by its path under `/api`. Each is loaded only when it is asked for. */
export const reports = {
  ...spendReports,
  ...runReports,
  ...importReports,
  ...changeReports,
  ...flowReports,
  ...financeReports,
  ...savingsReports,
  ...teamReports,
  ...settingsReports,
};

export type ReportName = keyof typeof reports;
type Loaded<Name extends ReportName> = Awaited<ReturnType<(typeof reports)[Name]>>["default"];
export type ReportInput<Name extends ReportName> = z.input<Loaded<Name>["input"]>;
export type ReportResult<Name extends ReportName> = Awaited<ReturnType<Loaded<Name>["run"]>>;
