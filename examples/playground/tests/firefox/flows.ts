// Works the playground in a frame, and posts what it saw to the page above.

import { unzipSync } from "fflate";

// @ts-expect-error -- the bundler gives the file's bytes.
import ZIP from "../../../viewer/tests/import/zips/windows-german.zip";

const [frame] = Array.from(document.querySelectorAll("iframe")) as [HTMLIFrameElement];
const page = (): typeof window => frame.contentWindow as typeof window;
const all = (selector: string): HTMLElement[] => Array.from(page().document.querySelectorAll(selector));
const texts = (selector: string): string[] => all(selector).map(({ textContent }) => textContent);
const faults: string[] = [];

async function until<Value>(what: string, ask: () => Value | undefined | false): Promise<Value> {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await new Promise(requestAnimationFrame)) {
    const answer = ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${what}; the page says: ${texts(".toast, .verdict, .fatal").join()}`);
}

function find(selector: string): Promise<HTMLElement> {
  return until(selector, () => all(selector)[0]);
}

async function click(selector: string): Promise<void> {
  (await find(`${selector}:enabled`)).click();
}

async function picture(): Promise<string> {
  let calm = 0;
  await until("calm", () => (calm = all(".app").length > 0 && all("[aria-busy=true]").length === 0 ? calm + 1 : 0) > 3);
  return ((await find(".surface canvas")) as HTMLCanvasElement).toDataURL();
}

async function load(start: () => void): Promise<void> {
  await new Promise((resolve) => {
    frame.onload = resolve;
    start();
  });
  page().addEventListener("error", ({ message }) => faults.push(message));
  page().addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
}

/** The names in the zip file that a dialog offers under this title. */
async function download(dialog: string, title: string): Promise<string[]> {
  let saved: Blob | undefined;
  page().URL.createObjectURL = (blob) => ((saved = blob as Blob), "#");
  page().HTMLAnchorElement.prototype.click = () => undefined;
  await click(`.top [aria-label=${dialog}]`);
  await click(`dialog [aria-label=${title}] button`);
  const bytes = await (await until("a file", () => saved)).arrayBuffer();
  await close();
  return Object.keys(unzipSync(new Uint8Array(bytes))).sort();
}

async function close(): Promise<void> {
  await click("dialog [aria-label=Close]");
  await until("no dialog", () => all("dialog").length === 0);
}

async function run(): Promise<object> {
  await load(() => (frame.src = "./#biome=hills"));
  await picture();
  const dataTransfer = new (page().DataTransfer)();
  dataTransfer.items.add(new (page().File)([ZIP as BlobPart], "windows-german.zip"));
  page().dispatchEvent(new (page().DragEvent)("drop", { dataTransfer }));
  await find(".import[aria-busy=false] .order canvas[data-state=drawn]");
  const guessed = texts(".order .art-name");
  await click(".order .tag");
  await until("another order", () => texts(".order .art-name")[1] !== guessed[1]);
  const reversed = texts(".order .art-name");
  await click("dialog [aria-label=Add]");
  await find(".toast p");
  const [plain, [imported]] = [await picture(), texts(".biome strong")];

  const slider = Object.assign(await find("[type=range][aria-label=Opacity]"), { value: "0.5" });
  for (const type of ["input", "change"]) slider.dispatchEvent(new (page().Event)(type, { bubbles: true }));
  const tuned = await picture();
  await load(() => {
    page().location.reload();
  });
  const reloaded = await picture();
  const [recipe, pack] = [await download("Download", "Recipe"), await download("Export", "Pack")];
  await click(".top [aria-label=Share]");
  const link = (await find(".copyable code")).textContent;
  await close();
  await click(".recipe [aria-label=Undo]");
  const undone = await picture();
  page().location.hash = new URL(link).hash;
  await until("the link", () => page().location.hash === "");
  return {
    guessed,
    reversed,
    imported,
    tuningRedraws: tuned !== plain,
    reloadKeeps: reloaded === tuned,
    undoOutlastsReload: undone === plain,
    recipe,
    packHasScene: pack.includes("backdrop.tscn"),
    linkShowsTheSame: (await picture()) === tuned,
    faults,
  };
}

parent.postMessage(await run().catch(String), "*");
