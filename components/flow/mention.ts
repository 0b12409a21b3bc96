import { changeHref } from "@/components/changes/href";
import type { TableColumn } from "@/components/ui/data-table";
import { changeKey, changeLabel } from "@/lib/changes/change";

interface Mention {
  repo: string;
  number: number;
  title: string;
}

export const CHANGE_COLUMN: TableColumn<Mention> = {
  title: "Change",
  format: "text",
  value: ({ number, title }) => `${changeLabel(number)} ${title}`,
};

/** For a table whose rows open their changes. */
export const CHANGE_ROWS = {
  rowKey: changeKey,
  href: (mention: Mention) => changeHref(changeKey(mention)),
};
