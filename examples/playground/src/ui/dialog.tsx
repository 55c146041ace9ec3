// A modal dialog, which is a sheet on a phone.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "./icon";

interface Props {
  title: string;
  wide?: boolean;
  /** It stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, footer, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  /** A drag that selects text and ends outside is a click on the backdrop too. */
  const pressed = useRef<EventTarget | null>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // A dialog that is taken off the page, and not closed, does not give the focus back by itself.
    return () => {
      queueMicrotask(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
      });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : ""}
      aria-label={title}
      onClose={onClose}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ target }) => {
        if (target === dialog.current && target === pressed.current) close();
      }}
    >
      <header>
        <h2>{title}</h2>
        <Button look="bare" icon="close" label="Close" onClick={close} />
      </header>
      <div class="dialog-body" tabIndex={-1} autofocus>
        {children}
      </div>
      {footer !== undefined && <footer>{footer}</footer>}
    </dialog>
  );
}
