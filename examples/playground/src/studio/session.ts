// Starting the page: it opens a link's work, or comes back as it was left.

import { DEVICES, THIS_SCREEN } from "../picture/device";
import type { Pose } from "../picture/camera";
import type { Tier } from "../picture/protocol";
import { Library } from "../work/library";
import { exampleIn, readLink } from "../work/link";
import { recall } from "../work/shelf";
import { sameFiles, type Work } from "../work/work";
import { openNew } from "./actions";
import { Studio, type Tab } from "./studio";

const KEY = "multiplane:session";

interface Session {
  readonly id: string;
  readonly pose: Pose;
  readonly playing: boolean;
  readonly tier: Tier;
  readonly device: string;
  readonly palette?: string;
  readonly hidden: readonly string[];
  readonly tab: Tab;
  readonly layer: number;
}

export async function start(): Promise<Studio> {
  const library = await Library.fetch();
  // A tab's own session comes first, so that a reload does not bring up another tab's work.
  const session = (recall(KEY, "sessionStorage") ?? recall(KEY)) as Session | undefined;
  // A link to an example opens on it at once. Any other is followed once there is a page to tell of its faults.
  const linked = exampleIn(location.hash);
  const wanted = linked ?? session?.id;
  const left = wanted !== undefined && wanted === session?.id ? await library.read(wanted) : undefined;
  const first = left ?? (await library.read(linked ?? "")) ?? (await library.read(library.examples[0]?.name ?? ""));
  if (!first) throw new Error("The page was built with no examples.");

  const studio = new Studio(library, first);
  if (session && left) resume(studio, session);

  const keep = (): void => {
    remember(studio);
  };
  const follow = (): void => {
    studio.notices.attempt(() => followLink(studio));
  };
  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", keep);
  addEventListener("beforeunload", (event) => {
    if (library.unsaved.value) event.preventDefault();
  });
  addEventListener("hashchange", follow);
  follow();
  return studio;
}

function resume(studio: Studio, session: Session): void {
  const { viewer, tab } = studio;
  viewer.camera.pose = session.pose;
  viewer.camera.playing.value = session.playing;
  viewer.tier.value = session.tier;
  viewer.device.value = DEVICES.find(({ id }) => id === session.device) ?? THIS_SCREEN;
  viewer.chosenPalette.value = session.palette;
  viewer.hidden.value = session.hidden;
  tab.value = session.tab;
  studio.chooseLayer(session.layer);
}

function remember({ work, viewer, tab, chosenLayer }: Studio): void {
  const session: Session = {
    id: work.value.id,
    pose: viewer.camera.pose,
    playing: viewer.camera.playing.value,
    tier: viewer.tier.value,
    device: viewer.device.value.id,
    palette: viewer.chosenPalette.value,
    hidden: viewer.hidden.value,
    tab: tab.value,
    layer: chosenLayer.value,
  };
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, JSON.stringify(session));
  } catch {
    // Only the view is lost. The page warns of a work that cannot be stored.
  }
}

/** A link never writes over anything. Its fragment is dropped, so that a reload keeps later edits. */
async function followLink(studio: Studio): Promise<void> {
  const shared = readLink(location.hash);
  if (!shared) return;
  const { library } = studio;
  if (typeof shared.work === "string") {
    const example = await library.original(shared.work);
    const work = example && (await library.read(example.id));
    if (!work) throw new Error(`That link names a biome that this page does not have: ${shared.work}.`);
    if (work.id !== studio.work.value.id) studio.open(work);
  } else {
    const { name, text, art } = shared.work;
    const same = (own: Work): boolean => own.name === name && own.text === text && sameFiles(own.art, art);
    const known = (await library.own()).find(same);
    if (known) studio.open(known);
    else await openNew(studio, shared.work);
  }
  studio.viewer.chosenPalette.value = shared.palette;
  history.replaceState(null, "", location.pathname + location.search);
}
