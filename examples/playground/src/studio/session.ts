// Starting the page: it opens a link's work, or comes back as it was left.

import type { Document } from "../work/history";
import { Library } from "../work/library";
import { exampleIn, readLink } from "../work/link";
import { note, recall } from "../work/shelf";
import type { View } from "../work/view";
import { sameFiles } from "../work/work";
import { openNew } from "./actions";
import { Studio, type Tab } from "./studio";

const KEY = "multiplane:session";

interface Session extends View {
  readonly id: string;
  readonly example?: string;
  readonly tab: Tab;
  readonly layer: number;
}

export async function start(): Promise<Studio> {
  const library = await Library.fetch();
  // A link to an example opens on it at once. Any other is followed once there is a page to tell of its faults.
  const linked = await library.example(exampleIn(location.hash));
  // A tab's own session comes first, so that a reload does not bring up another tab's work.
  const session = linked ? undefined : ((recall(KEY, "sessionStorage") ?? recall(KEY)) as Session | undefined);
  let fault: unknown;
  const left = session && (await reopen(library, session).catch((error: unknown) => void (fault = error)));
  const first = linked ?? left ?? (await library.example(library.examples[0]?.name));
  if (!first) throw new Error("The page was built with no examples.");

  const studio = new Studio(library, first, left && session);
  if (fault !== undefined) studio.notices.fail(fault);
  if (left) {
    studio.tab.value = session.tab;
    studio.chooseLayer(session.layer);
  }

  const keep = (): void => {
    remember(studio);
  };
  const follow = (): void => {
    studio.notices.attempt(() => followLink(studio));
  };
  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", keep);
  // A page that Back brings up again has heard nothing of other tabs.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) studio.follow();
  });
  addEventListener("beforeunload", (event) => {
    if (library.isBehind) event.preventDefault();
  });
  addEventListener("hashchange", follow);
  follow();
  return studio;
}

async function reopen(library: Library, { id, example }: Session): Promise<Document | undefined> {
  return (await library.read(id)) ?? library.example(example ?? id);
}

function remember({ document, view, tab, chosenLayer }: Studio): void {
  const { work, example } = document.value;
  const session: Session = { ...view, id: work.id, example, tab: tab.value, layer: chosenLayer.value };
  for (const storage of ["sessionStorage", "localStorage"] as const) note(KEY, session, storage);
}

/** A link never writes over anything. Its fragment is dropped, so that a reload keeps later edits. */
async function followLink(studio: Studio): Promise<void> {
  const { work, view } = readLink(location.hash) ?? {};
  if (work === undefined) return;
  const { library, document: open } = studio;
  if (typeof work === "string") {
    const example = open.value.example === work ? open.value : await library.example(work);
    if (!example) throw new Error(`That link names a biome that this page does not have: ${work}.`);
    studio.open(example, view);
  } else {
    const isSame = ({ work: own }: Document): boolean =>
      !own.deleted && own.name === work.name && own.text === work.text && sameFiles(own.art, work.art);
    const known = (await library.own()).find((own) => isSame(own) && own.work.height === work.height);
    if (known) studio.open(known, view);
    else openNew(studio, work, "Opened from a link", view);
  }
  history.replaceState(null, "", location.pathname + location.search);
}
