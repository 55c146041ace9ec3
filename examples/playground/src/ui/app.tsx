// The page: a header, the picture, the controls and the editor.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { chooseFiles } from "../art/gather";
import { setDeleted } from "../studio/actions";
import { takeIn } from "../studio/intake";
import type { Studio, Tab } from "../studio/studio";
import { stepBefore } from "../work/history";
import { About } from "./about";
import { Art } from "./art";
import { Biome } from "./biome";
import { Colours } from "./colours";
import { Download, Export, Share } from "./export";
import { Gallery } from "./gallery";
import { useDrops, useMedia, useShortcuts } from "./hooks";
import { Button, Icon } from "./icon";
import { Import } from "./import";
import { Layers } from "./layers";
import { Recipe } from "./recipe";
import { Prose } from "./meaning";
import { Meter } from "./remarks";
import { Stage, Timing, ViewBar } from "./stage";

type Modal = "gallery" | "about" | "download" | "share" | "export";

const TAB_NAMES: Readonly<Record<Tab, string>> = {
  layers: "Layers",
  colours: "Colours",
  biome: "Biome",
  art: "Art",
  recipe: "Recipe",
};
/** As in layout.css: from here up, the editor has a column of its own. */
const WIDE = "(width >= 960px) and (height >= 540px)";

export function App({ studio }: { studio: Studio }): JSX.Element {
  const [modal, setModal] = useState<Modal>();
  const show = (next?: Modal) => (): void => {
    setModal(next);
  };
  const [wide, roomy] = [useMedia(WIDE), useMedia("(width >= 1280px) and (height >= 540px)")];
  const dropping = useDrops(studio, show());
  useShortcuts(studio, show("download"));

  const [{ name }, offer] = [studio.work.value, studio.offer.value];
  useEffect(() => {
    document.title = `${name} · multiplane playground`;
  }, [name]);
  const tabs: readonly Tab[] = wide
    ? ["layers", "colours", "biome", "art"]
    : ["layers", "colours", "biome", "art", "recipe"];
  const tab = tabs.includes(studio.tab.value) ? studio.tab.value : "layers";

  return (
    <div class="app" data-tab={tab}>
      <Header studio={studio} show={show} wide={wide} />
      <Stage studio={studio} />
      <ViewBar studio={studio} roomy={roomy} />
      <Tabs studio={studio} tabs={tabs} current={tab} />
      <Deck studio={studio} tab={tab} />
      <Recipe studio={studio} />
      {modal === "gallery" && <Gallery studio={studio} onClose={show()} />}
      {modal === "download" && <Download studio={studio} onClose={show()} />}
      {modal === "share" && <Share studio={studio} onClose={show()} />}
      {modal === "export" && <Export studio={studio} onClose={show()} />}
      {modal === "about" && <About studio={studio} onClose={show()} />}
      {offer && !modal && <Import key={offer} studio={studio} offer={offer} />}
      <Toast studio={studio} />
      {dropping && (
        <div class="drop">
          <Icon name="download" />
          <strong>Drop art, a pack or a recipe</strong>
          Files, a folder or a zip. They stay in this browser.
        </div>
      )}
    </div>
  );
}

interface HeaderProps {
  studio: Studio;
  show: (modal: Modal) => () => void;
  /** Whether the editor is always in view, with its own Undo. */
  wide: boolean;
}

function Header({ studio, show, wide }: HeaderProps): JSX.Element {
  const { work, example } = studio.document.value;
  const putBack = (): void => {
    studio.notices.attempt(() => setDeleted(studio, work.id, false));
  };
  const open = (): void => {
    studio.notices.attempt(async () => takeIn(studio, await chooseFiles()));
  };
  return (
    <header class="top">
      <h1>
        <img src="logo.svg" alt="" width={28} height={28} />
        <span>
          multiplane <em>playground</em>
        </span>
      </h1>
      <div class="title">
        <button
          type="button"
          class="button plain biome"
          aria-haspopup="dialog"
          title="Choose a biome"
          onClick={show("gallery")}
        >
          <span class="label">{example === undefined ? "Yours" : "Biome"}</span>
          <strong>{work.name}</strong>
          <Icon name="down" />
        </button>
        <Button look="bare" icon="more" label="This biome" hint="Rename, copy, vary, history" onClick={show("about")} />
      </div>
      {work.deleted && (
        <button type="button" class="tag unsaved" onClick={putBack}>
          Deleted: put it back
        </button>
      )}
      {studio.library.unsaved.value && (
        <button type="button" class="tag unsaved" title="This browser will not store it" onClick={show("download")}>
          Not saved: download it
        </button>
      )}
      <div class="buttons">
        {wide ? (
          <Button icon="open" label="Open" hint="Open a recipe, art or a zip file" onClick={open} />
        ) : (
          <Button icon="undo" label="Undo" disabled={!stepBefore(studio.document.value)} onClick={studio.undo} />
        )}
        <Button icon="link" label="Share" onClick={show("share")} />
        <Button icon="download" label="Download" onClick={show("download")} />
        <Button look="primary" icon="box" label="Export" hint="Put it in your game" onClick={show("export")} />
      </div>
    </header>
  );
}

function Tabs({ studio, tabs, current }: { studio: Studio; tabs: readonly Tab[]; current: Tab }): JSX.Element {
  return (
    <nav class="tabs">
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-current={tab === current} onClick={() => (studio.tab.value = tab)}>
          <Icon name={tab} />
          {TAB_NAMES[tab]}
        </button>
      ))}
      <Timing studio={studio} />
    </nav>
  );
}

function Deck({ studio, tab }: { studio: Studio; tab: Tab }): JSX.Element {
  const root = studio.root.value;
  return (
    <fieldset class="deck" aria-label={TAB_NAMES[tab]} disabled={tab !== "art" && !studio.tunable.value}>
      {tab === "art" && <Art studio={studio} />}
      {tab !== "art" && !root && <p class="empty-note">The controls appear once the recipe can be read.</p>}
      {tab === "layers" && root && <Layers studio={studio} root={root} />}
      {tab === "colours" && root && <Colours studio={studio} root={root} />}
      {tab === "biome" && root && <Biome studio={studio} root={root} />}
    </fieldset>
  );
}

function Toast({ studio: { notices } }: { studio: Studio }): JSX.Element {
  const notice = notices.current.value;
  const action = notice?.action;
  const act = (): void => {
    notices.close();
    if (action) notices.attempt(action.run);
  };
  return (
    <div class="toasts" role="status">
      {notice && (
        <div class={`toast ${notice.mood ?? ""}`}>
          {!notice.progress && <Icon name={notice.mood ? "alert" : "check"} />}
          {notice.progress ? (
            <Meter progress={notice.progress} />
          ) : (
            <p>
              <Prose text={notice.text} />
            </p>
          )}
          {action && (
            <button type="button" class="tag" onClick={act}>
              {action.label}
            </button>
          )}
          {!notice.progress && <Button look="bare" icon="close" label="Dismiss" onClick={notices.close} />}
        </div>
      )}
    </div>
  );
}
