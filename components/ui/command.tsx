"use client";

import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { IconButton } from "./button";

/** Text to run or paste elsewhere, with a button that copies it. */
export function Command({ children }: { children: string }) {
  const [isCopied, setCopied] = useState(false);
  const text = useRef<HTMLPreElement>(null);

  async function copy() {
    if (navigator.clipboard) {
      await navigator.clipboard.writeText(children);
      setCopied(true);
    } else if (text.current) {
      // A team's server on plain HTTP is not given the clipboard.
      getSelection()?.selectAllChildren(text.current);
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div className="flex max-w-full items-start justify-between gap-2 rounded-md border bg-sunken p-1 pl-3 text-left">
      <pre
        ref={text}
        className="wrap-anywhere min-w-0 whitespace-pre-wrap py-1 text-xs leading-4.5"
      >
        {children}
      </pre>
      <IconButton
        small
        label={isCopied ? "Copied" : "Copy"}
        icon={isCopied ? Check : Copy}
        onClick={copy}
        onBlur={() => setCopied(false)}
      />
    </div>
  );
}
