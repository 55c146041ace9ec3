// What the page listens to as a whole.

import { useEffect, useState } from "preact/hooks";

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

/** Lets the usual keys undo a slider's edit, and save, wherever the focus is. */
export function useShortcuts({ editor }: Studio, onSave: () => void): void {
  useListeners((options) => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || !(event.ctrlKey || event.metaKey)) return;
      const key = event.key.toLowerCase();
      const typing = event.target instanceof HTMLInputElement && ["number", "text"].includes(event.target.type);
      if (key === "s") onSave();
      else if (typing) return;
      else if (key === "y" || (key === "z" && event.shiftKey)) editor.redo();
      else if (key === "z") editor.undo();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", listener, options);
  });
}
