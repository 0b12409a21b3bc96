import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { IconButton } from "./button";
import { useReturnFocus } from "./use-return-focus";

interface DialogProps {
  title: string;
  description?: ReactNode;
  /** The button that opens it. Without one it is open for as long as it is drawn. */
  trigger?: ReactElement;
  onClose?(): void;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Dialog({ title, description, trigger, onClose, children }: DialogProps) {
  const [isOpen, setOpen] = useState(!trigger);
  const focus = useReturnFocus();
  const hasInput = useRef(false);
  const change = (opens: boolean) => {
    // A field that saves itself on being left hears nothing of being removed.
    if (!opens && document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    setOpen(opens);
    hasInput.current = false;
    if (!opens) onClose?.();
  };
  return (
    <Radix.Root open={isOpen} onOpenChange={change}>
      {trigger && (
        <Radix.Trigger asChild ref={focus.trigger}>
          {trigger}
        </Radix.Trigger>
      )}
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex items-start justify-center overflow-y-auto bg-scrim p-3 sm:pt-[10vh]">
          <Radix.Content
            onOpenAutoFocus={focus.remember}
            onCloseAutoFocus={focus.restore}
            onInput={({ target }) => {
              hasInput.current ||= target instanceof Element && target.closest("form") !== null;
            }}
            // A stray click beside a form must not throw away what was typed.
            onInteractOutside={(event) => hasInput.current && event.preventDefault()}
            className="floating relative flex w-full min-w-0 max-w-xl flex-col gap-4 p-5 outline-none"
          >
            <div className="pr-8">
              <Radix.Title className="font-semibold text-base">{title}</Radix.Title>
              <Radix.Description className="text-muted">{description}</Radix.Description>
            </div>
            {typeof children === "function" ? children(() => change(false)) : children}
            <Radix.Close asChild>
              <IconButton label="Close" icon={X} className="absolute top-3 right-3" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
