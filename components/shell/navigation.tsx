import clsx from "clsx";
import { Menu, X } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLink } from "@/components/filters/use-link";
import { IconButton } from "@/components/ui/button";
import { AccountMenu, usePageGroups } from "./account";
import { Logo } from "./logo";

const PREFETCH_AFTER_MS = 1500;

/** Fetching every other page at once would slow the drawing of the first. */
function useLatePrefetch() {
  const [prefetch, setPrefetch] = useState<false | "auto">(false);
  useEffect(() => {
    const timer = setTimeout(() => setPrefetch("auto"), PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return prefetch;
}

/** A side bar, which a narrow screen folds behind a button. */
export function Navigation({ children }: { children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const pathname = usePathname();
  const link = useLink();
  const prefetch = useLatePrefetch();
  const groups = usePageGroups();
  const menu = useRef<HTMLButtonElement>(null);
  const fold = () => {
    // The link is about to be hidden, and would take the focus with it.
    if (isOpen) menu.current?.focus();
    setOpen(false);
  };
  return (
    <header className="flex shrink-0 flex-col border-b px-3 lg:sticky lg:top-0 lg:h-dvh lg:w-48 lg:overflow-y-auto lg:border-r lg:border-b-0 print:hidden">
      <div className="flex h-12 shrink-0 items-center justify-between pl-1.5 lg:mt-4 lg:mb-1">
        <Link href="/" prefetch={prefetch} className="rounded">
          <Logo />
        </Link>
        <IconButton
          ref={menu}
          label="Menu"
          icon={isOpen ? X : Menu}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="lg:hidden"
        />
      </div>
      <div
        className={clsx(
          "grow flex-col justify-between gap-4 pb-3 lg:flex",
          isOpen ? "flex" : "hidden",
        )}
      >
        <nav aria-label="Pages" className="flex flex-col gap-4">
          {groups.map((pages) => (
            <ul key={pages[0]?.path} className="grid grid-cols-2 gap-px lg:grid-cols-1">
              {pages.map(({ path, label, icon: Icon }) => (
                <li key={path}>
                  <Link
                    href={link(path)}
                    prefetch={prefetch}
                    onClick={fold}
                    aria-current={`${pathname}/`.startsWith(`${path}/`) ? "page" : undefined}
                    className="flex items-center gap-2.5 rounded-md px-2 py-2 font-medium text-muted hover:bg-sunken hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent lg:py-1.5"
                  >
                    <Icon className="size-4" />
                    {label}
                  </Link>
                </li>
              ))}
            </ul>
          ))}
        </nav>
        <div className="flex flex-col gap-2">
          {children}
          <AccountMenu />
        </div>
      </div>
    </header>
  );
}
