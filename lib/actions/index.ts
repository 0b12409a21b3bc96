import type * as z from "zod";
import { changeActions } from "./changes";
import { financeActions } from "./finance";
import { flowActions } from "./flow";
import { importActions } from "./imports";
import { runActions } from "./runs";
import { savingsActions } from "./savings";
import { settingsActions } from "./settings";
import { teamActions } from "./team";

/** Every action, by its path under `/api`. Each is loaded only when it is asked for. */
export const actions = {
  ...settingsActions,
  ...runActions,
  ...importActions,
  ...changeActions,
  ...flowActions,
  ...financeActions,
  ...savingsActions,
  ...teamActions,
};

export type ActionName = keyof typeof actions;
type Loaded<Name extends ActionName> = Awaited<ReturnType<(typeof actions)[Name]>>["default"];
export type ActionInput<Name extends ActionName> = z.input<Loaded<Name>["input"]>;
export type ActionResult<Name extends ActionName> = Awaited<ReturnType<Loaded<Name>["run"]>>;
