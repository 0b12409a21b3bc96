import { Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/button";
import type { TableColumn } from "@/components/ui/data-table";
import { CONTROLS } from "@/components/ui/table/column";

export const addButton = (label: string) => (
  <Button small icon={Plus}>
    {label}
  </Button>
);

export const editButton = (name: string) => (
  <IconButton small icon={Pencil} label={`Edit ${name}`} />
);

export function editColumn<Row>(render: (row: Row) => ReactNode): TableColumn<Row> {
  return { ...CONTROLS, title: "Edit", render };
}
