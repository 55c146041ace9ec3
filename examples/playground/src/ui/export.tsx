// The dialogs that take a work out of the page: as files, or as a link.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Size } from "../picture/device";
import { linkTo, recipeFile, save } from "../studio/actions";
import type { Studio } from "../studio/studio";
import { commandFor } from "../work/command";
import type { Link } from "../work/link";
import { messageOf, usedArt } from "../work/work";
import { Select } from "./controls";
import { Dialog } from "./dialog";
import { Button } from "./icon";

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
  const work = studio.work.value;
  const [size, setSize] = useState("As shown");
  const [status, setStatus] = useState<{ busy?: boolean; failure?: string }>({});
  useLayoutEffect(() => {
    viewer.frozen.value = true;
    return () => (viewer.frozen.value = false);
  }, []);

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
  const files = usedArt(work).size;
  const busy = status.busy === true || studio.loading.value || !viewer.scene.value;
  return (
    <Dialog title="Download" onClose={onClose}>
      <div class="offer">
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
      <div class="offer">
        <p>
          <strong>Recipe</strong>
          {work.name}.toml{files > 0 && `, with ${String(files)} art ${files === 1 ? "file" : "files"}`}.
        </p>
        <Button
          look="primary"
          icon="download"
          label={files > 0 ? "ZIP" : "TOML"}
          onClick={() => {
            save(recipeFile(work));
          }}
        />
      </div>
      {studio.error.value && <p class="caution">The recipe has an error. The picture is the last good one.</p>}
      <Copyable label="The command that draws the same frame" text={commandFor(work, shot)} />
    </Dialog>
  );
}

/** Some chat and mail programs cut a longer link. */
const SAFE_LINK_LENGTH = 2000;

export function Share({ studio, onClose }: Props): JSX.Element {
  const [link, setLink] = useState<Link>();
  useEffect(() => {
    studio.notices.attempt(() => linkTo(studio).then(setLink));
  }, []);
  const address = link ? new URL(link.fragment, location.href).href : "";
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>Nothing is uploaded: the link itself holds your edits. Whoever opens it gets a copy of their own.</p>
      {link && <Copyable label="Link" text={address} oneLine />}
      {link?.lacksArt && <p class="caution">The art is too large for a link. Send it too, or download the zip file.</p>}
      {address.length > SAFE_LINK_LENGTH && (
        <p class="aside">
          It has {address.length.toLocaleString("en")} characters, and some chat programs cut long links.
        </p>
      )}
    </Dialog>
  );
}

function Copyable({ label, text, oneLine }: { label: string; text: string; oneLine?: boolean }): JSX.Element {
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
      <code ref={shown} class={oneLine ? "one-line" : ""}>
        {text.split(/( )(?=--)/).map((part, index) => (part === " " ? part : <span key={index}>{part}</span>))}
      </code>
      <Button icon={done ? "check" : "copy"} label={done ? "Copied" : "Copy"} onClick={() => void copy()} />
    </div>
  );
}
