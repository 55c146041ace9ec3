// The page: a header, the picture, the controls and the editor.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { chooseFiles } from "../art/gather";
import { takeIn } from "../studio/intake";
import type { Studio, Tab } from "../studio/studio";
import { Art } from "./art";
import { Biome } from "./biome";
import { Colours } from "./colours";
import { Download, Share } from "./export";
import { Gallery } from "./gallery";
import { useDrops, useMedia, useShortcuts } from "./hooks";
import { Button, Icon } from "./icon";
import { Layers } from "./layers";
import { Recipe } from "./recipe";
import { Stage, Timing, ViewBar } from "./stage";

type Modal = "gallery" | "download" | "share";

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

  const { name } = studio.work.value;
  useEffect(() => {
    document.title = `${name} · multiplane playground`;
  }, [name]);
  const tabs: readonly Tab[] = wide
    ? ["layers", "colours", "biome", "art"]
    : ["layers", "colours", "biome", "art", "recipe"];
  const tab = tabs.includes(studio.tab.value) ? studio.tab.value : "layers";

  return (
    <div class="app" data-tab={tab}>
      <Header studio={studio} show={show} />
      <Stage studio={studio} />
      <ViewBar studio={studio} roomy={roomy} />
      <Tabs studio={studio} tabs={tabs} current={tab} />
      <Deck studio={studio} tab={tab} />
      <Recipe studio={studio} />
      {modal === "gallery" && <Gallery studio={studio} thumbnails={studio.thumbnails} onClose={show()} />}
      {modal === "download" && <Download studio={studio} onClose={show()} />}
      {modal === "share" && <Share studio={studio} onClose={show()} />}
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

function Header({ studio, show }: { studio: Studio; show: (modal: Modal) => () => void }): JSX.Element {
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
      <button
        type="button"
        class="button plain biome"
        aria-haspopup="dialog"
        title="Choose a biome"
        onClick={show("gallery")}
      >
        <span class="label">Biome</span>
        <strong>{studio.work.value.name}</strong>
        <Icon name="down" />
      </button>
      {studio.library.unsaved.value && (
        <button type="button" class="tag unsaved" title="This browser will not store it" onClick={show("download")}>
          Not saved: download it
        </button>
      )}
      <div class="buttons">
        <Button icon="open" label="Open" hint="Open a recipe, art or a zip file" onClick={open} />
        <Button icon="link" label="Share" onClick={show("share")} />
        <Button look="primary" icon="download" label="Download" onClick={show("download")} />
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
        <div class={notice.failure ? "toast failure" : "toast"}>
          <Icon name={notice.failure ? "alert" : "check"} />
          <p>{notice.text}</p>
          {action && (
            <button type="button" class="tag" onClick={act}>
              {action.label}
            </button>
          )}
          <Button look="bare" icon="close" label="Dismiss" onClick={notices.close} />
        </div>
      )}
    </div>
  );
}
