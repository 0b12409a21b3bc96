import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps } from "react";

const VARIANTS = {
  plain: "border border-edge bg-surface hover:bg-sunken",
  primary: "bg-accent text-on-accent hover:opacity-90",
  quiet: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border border-edge bg-surface text-bad hover:bg-bad-soft",
};

interface Look {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  icon?: LucideIcon;
  className?: string;
}

function classesOf({ variant = "plain", small, className }: Look): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium disabled:opacity-50 aria-disabled:opacity-50 print:hidden",
    small ? "h-6.5 px-2 text-xs" : "h-8 px-3 text-sm",
    VARIANTS[variant],
    className,
  );
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

export function Button({ variant, small, icon, className, busy, children, ...rest }: ButtonProps) {
  const Icon = busy ? LoaderCircle : icon;
  // A disabled button loses the focus, so one that may hold it only ignores presses.
  const ignoresPresses = busy || rest["aria-disabled"] === true;
  return (
    <button
      type="button"
      {...rest}
      aria-disabled={ignoresPresses || undefined}
      onClick={ignoresPresses ? (event) => event.preventDefault() : rest.onClick}
      className={classesOf({ variant, small, className })}
    >
      {Icon && <Icon className={clsx("size-3.5 shrink-0", busy && "animate-spin")} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" aria-label={label} title={label} {...rest} />;
}

type ButtonLinkProps = Omit<ComponentProps<"a">, "ref"> & Look & { href: string };

/** With `download`, a plain link to a file; else a link to a page. */
export function ButtonLink({
  variant,
  small,
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonLinkProps) {
  const Anchor = rest.download ? "a" : Link;
  return (
    <Anchor {...rest} className={classesOf({ variant, small, className })}>
      {Icon && <Icon className="size-3.5 shrink-0" />}
      {children}
    </Anchor>
  );
}
