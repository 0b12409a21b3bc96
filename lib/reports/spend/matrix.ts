import * as z from "zod";
import { amountIn, UNITS } from "@/lib/format/units";
import { COMPONENTS, type Component, ROLES } from "@/lib/ledger/vocabulary";
import { defineReport } from "../define";
import { AMOUNT_COLUMNS, amountsOf } from "./amounts";
import { filterFields, readFilter } from "./filter";
import { type MarkedSpend, sumMarkedSpend } from "./marked";

/** All that is passed to a tool. */
const ARGUMENTS: readonly Component[] = ["brief", "task-list", "tool-args"];

export default defineReport({
  summary: "Spend by role and component together",
  audience: "finance",
  input: z.strictObject(filterFields),

  async run(context, input) {
    const { weights } = context.settings;
    const filter = await readFilter(context, input);
    const spend = await context.store.snapshot((sql) =>
      sumMarkedSpend(sql, ["role", "component"], filter),
    );
    const roles = ROLES.filter((role) => spend.some((row) => row.role === role));
    const lineOf = (components: readonly Component[]) => {
      const rows = spend.filter((row) => components.some((name) => name === row.component));
      const cellOf = (own: MarkedSpend[]) => (own.length > 0 ? amountsOf(own, weights) : null);
      return {
        components,
        total: amountsOf(rows, weights),
        /** In the order of `roles`. Null where the role has none. */
        cells: roles.map((role) => cellOf(rows.filter((row) => row.role === role))),
      };
    };
    const present = COMPONENTS.filter((name) => spend.some((row) => row.component === name));
    return {
      roles,
      rows: present.map((component) => ({ component, ...lineOf([component]) })),
      allArguments: lineOf(ARGUMENTS),
      all: lineOf(COMPONENTS),
    };
  },

  table: ({ roles, rows }) => ({
    columns: [
      { title: "Role", format: "text" },
      { title: "Component", format: "text" },
      ...AMOUNT_COLUMNS,
    ],
    rows: roles.flatMap((role, index) =>
      rows.flatMap(({ component, cells }) => {
        const cell = cells[index];
        return cell ? [[role, component, ...UNITS.map((unit) => amountIn(unit, cell))]] : [];
      }),
    ),
  }),
});
