"use client";

import clsx from "clsx";
import { Check, ChevronRight } from "lucide-react";
import { Popover as Radix } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";

interface PopoverProps {
  label: string;
  trigger: ReactElement;
  className?: string;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Popover({ label, trigger, className, children }: PopoverProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Radix.Root open={isOpen} onOpenChange={setOpen}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-label={label}
          sideOffset={6}
          collisionPadding={12}
          className={clsx("floating max-w-[calc(100vw-1.5rem)] outline-none", className)}
        >
          {typeof children === "function" ? children(() => setOpen(false)) : children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MenuItemProps {
  isChosen?: boolean;
  /** It opens more choices, so being chosen is not marked with a tick. */
  opens?: boolean;
  onClick(): void;
  children: ReactNode;
}

export function MenuItem({ isChosen, opens, onClick, children }: MenuItemProps) {
  const Mark = opens ? ChevronRight : Check;
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      onClick={onClick}
      className="flex w-full items-center gap-2 rounded-md px-2 py-1.5 text-left -outline-offset-2 hover:bg-sunken aria-pressed:font-medium aria-pressed:text-accent"
    >
      {children}
      {isChosen && <Mark className="ml-auto size-3.5 shrink-0" />}
    </button>
  );
}
