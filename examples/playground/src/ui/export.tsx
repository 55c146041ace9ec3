// The dialogs that take a work out of the page: as files, as a link, or for an engine.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Workshop } from "../art/workshop";
import type { Size } from "../picture/device";
import { linkTo, packFile, recipeFile, save, shownWork } from "../studio/outlet";
import type { Studio } from "../studio/studio";
import { commandFor } from "../work/command";
import { ENGINES, linesFor, type Engine } from "../work/engines";
import type { Link } from "../work/link";
import { messageOf, usedArt, type Work } from "../work/work";
import { Select } from "./controls";
import { Dialog } from "./dialog";
import { useFrozen } from "./hooks";
import { Button } from "./icon";
import { Choice } from "./import";
import { Prose } from "./meaning";
import { Meter, Remarks } from "./remarks";

interface Props {
  studio: Studio;
  onClose: () => void;
}

const SIZES: ReadonlyMap<string, Size | undefined> = new Map([
  ["As shown", undefined],
  ["1280 × 720", { width: 1280, height: 720 }],
  ["1920 × 1080", { width: 1920, height: 1080 }],
  ["3840 × 2160", { width: 3840, height: 2160 }],
]);

export function Download({ studio, onClose }: Props): JSX.Element {
  const { viewer, painter } = studio;
  const [work, typed] = [shownWork(studio), studio.work.value];
  const [size, setSize] = useState("As shown");
  const [status, setStatus] = useState<{ busy?: boolean; failure?: string }>({});
  useFrozen(studio);

  const shot = viewer.shot(SIZES.get(size));
  const savePicture = async (): Promise<void> => {
    setStatus({ busy: true });
    try {
      save(new File([await painter.png(shot)], `${work.name}.png`, { type: "image/png" }));
      setStatus({});
    } catch (error) {
      setStatus({ failure: messageOf(error) });
    }
  };
  const busy = status.busy === true || studio.loading.value || !viewer.scene.value;
  return (
    <Dialog title="Download" onClose={onClose}>
      <div class="offer" role="group" aria-label="Picture">
        <p>
          <strong>Picture</strong>
          This frame, at {shot.width} × {shot.height} pixels.
        </p>
        {!viewer.device.value.panel && (
          <Select label="Size" value={size} options={[...SIZES.keys()]} onChange={setSize} />
        )}
        <Button look="primary" icon="download" label="PNG" disabled={busy} onClick={() => void savePicture()} />
      </div>
      {status.failure !== undefined && <p class="caution">{status.failure}</p>}
      <RecipeOffer studio={studio} title="Recipe" work={work} />
      <ErrorCaution studio={studio} />
      {studio.error.value && viewer.scene.value && <RecipeOffer studio={studio} title="As typed" work={typed} />}
      <Copyable label="The command that draws the same frame" text={commandFor(work, shot)} />
    </Dialog>
  );
}

function RecipeOffer({ studio, title, work }: { studio: Studio; title: string; work: Work }): JSX.Element {
  const files = usedArt(work).size;
  return (
    <div class="offer" role="group" aria-label={title}>
      <p>
        <strong>{title}</strong>
        {work.name}.toml{files > 0 && `, with ${String(files)} art ${files === 1 ? "file" : "files"}`}.
      </p>
      <Button
        look="primary"
        icon="download"
        label={files > 0 ? "ZIP" : "TOML"}
        disabled={studio.loading.value}
        onClick={() => {
          save(recipeFile(work, studio.view));
        }}
      />
    </div>
  );
}

function ErrorCaution({ studio }: { studio: Studio }): JSX.Element | null {
  if (!studio.error.value) return null;
  const rest = studio.viewer.scene.value ? "so this is its last good version, as on screen" : "and draws nothing";
  return <p class="caution">The recipe has an error, {rest}.</p>;
}

/** 648 is the height of a new Godot project. */
const HEIGHTS = [360, 540, 648, 720, 1080, 1440];
const USUAL_PANEL = { width: 240, height: 240 };

export function Export({ studio, onClose }: Props): JSX.Element {
  const work = shownWork(studio);
  const [workshop] = useState(() => new Workshop());
  const [height, setHeight] = useState(Math.round(work.height));
  const [engine, setEngine] = useState<Engine>("bevy");
  const [status, setStatus] = useState<{ busy?: boolean; failure?: string; notes?: readonly string[] }>({});
  useFrozen(studio);
  useEffect(() => workshop.close, []);

  const savePack = async (): Promise<void> => {
    setStatus({ busy: true });
    try {
      const [file, notes] = await packFile(studio, workshop, height);
      save(file);
      setStatus({ notes });
    } catch (error) {
      setStatus({ failure: messageOf(error) });
    }
  };
  const busy = status.busy === true || studio.loading.value || !studio.viewer.scene.value;
  const shot = studio.viewer.shot(
    engine === "firmware" ? (studio.viewer.device.value.panel ?? USUAL_PANEL) : undefined,
  );
  const { lead, code, page } = linesFor(engine, work, shot);
  return (
    <Dialog title="Export" onClose={onClose}>
      <ErrorCaution studio={studio} />
      <div class="offer" role="group" aria-label="Pack">
        <p class="whole">
          <strong>A pack, for Godot, Unity, GameMaker or Tiled</strong>
          PNG layers that repeat with no seam, and their speeds. The game needs no library.
        </p>
        <Select
          label="Screen"
          value={String(height)}
          options={[...HEIGHTS, Math.round(work.height)].sort((a, b) => a - b).map(String)}
          nameOf={(option) => `${option} high`}
          onChange={(option) => {
            setHeight(Number(option));
          }}
        />
        <Button look="primary" icon="download" label="ZIP" disabled={busy} onClick={() => void savePack()} />
        {status.busy && <Meter progress={workshop.progress} />}
        <Remarks class="failure" lines={status.failure === undefined ? [] : [status.failure]} />
        <Remarks class="aside" title="What the pack cannot hold" lines={status.notes ?? []} />
      </div>
      <div class="engines">
        <RecipeOffer studio={studio} title="Or endless, with the library" work={work} />
        <Choice label="Engine" value={engine} names={ENGINES} onChange={setEngine} />
        <p>
          <Prose text={lead} />{" "}
          <a href={`manual/${page}.html`} target="_blank">
            The manual
          </a>{" "}
          has the rest.
        </p>
        <Copyable label={`The lines for ${ENGINES[engine]}`} text={code} shape="block" />
        {shot.hidden.length > 0 && (
          <p class="caution">Hidden layers are still in the recipe. Delete them to leave them out.</p>
        )}
      </div>
    </Dialog>
  );
}

/** Some chat and mail programs cut a longer link. */
const SAFE_LINK_LENGTH = 2000;

export function Share({ studio, onClose }: Props): JSX.Element {
  const [link, setLink] = useState<Link>();
  const loading = studio.loading.value;
  useFrozen(studio);
  useEffect(() => {
    if (!loading) studio.notices.attempt(() => linkTo(studio).then(setLink));
  }, [loading]);
  const address = link ? new URL(link.fragment, location.href).href : "";
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>
        Nothing is uploaded: the link itself holds the biome and this view of it. Whoever opens it gets a copy of their
        own.
      </p>
      <ErrorCaution studio={studio} />
      {link && <Copyable label="Link" text={address} shape="one-line" />}
      {link?.lacksArt && <p class="caution">The art is too large for a link. Send it too, or download the zip file.</p>}
      {address.length > SAFE_LINK_LENGTH && (
        <p class="aside">
          It has {address.length.toLocaleString("en")} characters, and some chat programs cut long links.
        </p>
      )}
    </Dialog>
  );
}

function Copyable({ label, text, shape }: { label: string; text: string; shape?: "one-line" | "block" }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const shown = useRef<HTMLElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // A page that is served without TLS has no clipboard, so the text is left selected for the user.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
    }
  };
  const done = copied === text;
  return (
    <div class="copyable">
      <h3>{label}</h3>
      <code ref={shown} class={shape}>
        {shape
          ? text
          : text.split(/( )(?=--)/).map((part, index) => (part === " " ? part : <span key={index}>{part}</span>))}
      </code>
      <Button icon={done ? "check" : "copy"} label={done ? "Copied" : "Copy"} onClick={() => void copy()} />
    </div>
  );
}
