// What the page listens to as a whole.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { droppedFiles } from "../art/gather";
import { takeIn } from "../studio/intake";
import type { Studio } from "../studio/studio";

function useListeners(listen: (options: AddEventListenerOptions) => void): void {
  useEffect(() => {
    const life = new AbortController();
    listen({ signal: life.signal });
    return () => {
      life.abort();
    };
  }, []);
}

export function useMedia(query: string): boolean {
  const [list] = useState(() => matchMedia(query));
  const [matches, setMatches] = useState(list.matches);
  useListeners((options) => {
    const update = (): void => {
      setMatches(list.matches);
    };
    list.addEventListener("change", update, options);
  });
  return matches;
}

/** Holds the picture at its frame for as long as a dialog is over it. */
export function useFrozen({ viewer }: Studio): void {
  useLayoutEffect(() => {
    viewer.frozen.value = true;
    return () => (viewer.frozen.value = false);
  }, []);
}

/** Takes in files that are dropped anywhere, and tells whether some are being held over the page. */
export function useDrops(studio: Studio, onDrop: () => void): boolean {
  const [depth, setDepth] = useState(0);
  useListeners((options) => {
    const on = (type: `drag${"enter" | "over" | "leave"}` | "drop", handle?: (files: DataTransfer) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle?.(event.dataTransfer);
      };
      addEventListener(type, listener, options);
    };
    const descend = (by: number) => (): void => {
      setDepth((before) => Math.max(0, before + by));
    };
    on("dragenter", descend(1));
    on("dragover");
    on("dragleave", descend(-1));
    on("drop", (files) => {
      setDepth(0);
      onDrop();
      studio.notices.attempt(async () => takeIn(studio, await droppedFiles(files)));
    });
  });
  return depth > 0;
}

/** Lets the usual keys undo and save wherever the focus is, but not behind a dialog. */
export function useShortcuts(studio: Studio, onSave: () => void): void {
  useListeners((options) => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || !(event.ctrlKey || event.metaKey)) return;
      // A keyboard that has no Latin letters goes by the key's place.
      const key = (/^(?!\p{sc=Latin})\p{L}$/u.test(event.key) ? event.code.slice(3) : event.key).toLowerCase();
      const box = "input:is([type=number], [type=text], .cm-textfield):not([data-settled])";
      const typing = event.target instanceof Element && event.target.matches(box);
      if (!["s", "y", "z"].includes(key) || (typing && key !== "s")) return;
      // Left to itself, the browser would undo the last typing in the editor, wherever the focus is.
      event.preventDefault();
      if (document.querySelector("dialog[open]")) return;
      if (key === "s") onSave();
      else if (key === "y" || event.shiftKey) studio.redo();
      else studio.undo();
    };
    addEventListener("keydown", listener, options);
  });
}
