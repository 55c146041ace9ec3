// The choice of a biome, by its picture.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { chooseFiles } from "../art/gather";
import { BLANK, copy, erase, setDeleted } from "../studio/actions";
import { takeIn } from "../studio/intake";
import type { Studio } from "../studio/studio";
import type { Document } from "../work/history";
import type { Example } from "../work/library";
import { when } from "./about";
import { Dialog } from "./dialog";
import { Button, Icon, type IconName } from "./icon";
import { Preview } from "./preview";

export function Gallery({ studio, onClose }: { studio: Studio; onClose: () => void }): JSX.Element {
  const { library, notices, thumbnails } = studio;
  const open = studio.document.value;
  const [own, setOwn] = useState<readonly Document[]>();
  const stay = (task?: () => Promise<void>) => (): void => {
    notices.attempt(async () => {
      await task?.();
      await library.own().then(setOwn, (error: unknown) => {
        setOwn([]);
        throw error;
      });
    });
  };
  const leave = (task: () => Promise<void>) => (): void => {
    onClose();
    notices.attempt(task);
  };
  const startBiome = async (): Promise<void> => {
    const blank = await library.original(BLANK);
    if (blank) await copy(studio, blank, "untitled");
  };
  const opening = (isOpen: boolean, find: () => Promise<Document | undefined>): (() => void) =>
    leave(async () => {
      const document = isOpen ? undefined : await find();
      if (document) studio.open(document);
    });
  useEffect(stay(), []);

  const ownCard = (document: Document): JSX.Element => {
    const { id, name, origin, deleted } = document.work;
    const isOpen = id === open.work.id;
    const eraseIfSure = async (): Promise<void> => {
      if (confirm(`Erase ${name}, its art and its history? That cannot be undone.`)) await erase(studio, id);
    };
    const about = `${origin === undefined ? "" : `From ${origin}, `}${when(document.steps.at(-1)?.time ?? 0)}`;
    const draw = (): Promise<ImageData | undefined> => thumbnails.of(document.work);
    return (
      <Card key={id} {...{ name, about, isOpen, draw }} onClick={opening(isOpen, () => library.read(id))}>
        {deleted ? (
          <>
            <Button
              look="bare"
              icon="undo"
              label={`Put back ${name}`}
              onClick={stay(() => setDeleted(studio, id, false))}
            />
            <Button look="bare" icon="close" label={`Erase ${name}`} onClick={stay(eraseIfSure)} />
          </>
        ) : (
          <Button look="bare" icon="bin" label={`Delete ${name}`} onClick={stay(() => setDeleted(studio, id, true))} />
        )}
      </Card>
    );
  };
  const exampleCard = ({ name, about }: Example): JSX.Element => {
    const isOpen = name === open.example;
    const draw = (): Promise<ImageData | undefined> =>
      library.original(name).then((work) => work && thumbnails.of(work));
    return (
      <Card key={name} {...{ name, about, isOpen, draw }} onClick={opening(isOpen, () => library.example(name))} />
    );
  };
  const startCard = (icon: IconName, name: string, about: string, onClick: () => void): JSX.Element => (
    <li>
      <button type="button" class="card new" onClick={onClick}>
        <span class="preview">
          <Icon name={icon} />
        </span>
        <strong>{name}</strong>
        <span>{about}</span>
      </button>
    </li>
  );

  const [kept = [], deleted = []] = [undefined, true].map((state) => own?.filter(({ work }) => work.deleted === state));
  const groups = [...new Set(library.examples.map(({ group }) => group))];
  return (
    <Dialog title="Choose a biome" wide onClose={onClose}>
      {own && (
        <>
          <Cards title="Yours, in this browser">
            {kept.map(ownCard)}
            {startCard("plus", "New biome", "Hills to build on", leave(startBiome))}
            {startCard(
              "open",
              "From your files",
              "Art, a pack or a recipe",
              leave(async () => takeIn(studio, await chooseFiles())),
            )}
          </Cards>
          {groups.map((title) => (
            <Cards key={title} title={title}>
              {library.examples.filter(({ group }) => group === title).map(exampleCard)}
            </Cards>
          ))}
          {deleted.length > 0 && <Cards title="Deleted">{deleted.map(ownCard)}</Cards>}
        </>
      )}
    </Dialog>
  );
}

function Cards({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <ul class="cards" aria-label={title}>
        {children}
      </ul>
    </section>
  );
}

interface CardProps {
  name: string;
  about: string;
  isOpen: boolean;
  draw: () => Promise<ImageData | undefined>;
  onClick: () => void;
  /** Buttons, over a corner of the picture. */
  children?: ComponentChildren;
}

function Card({ name, about, isOpen, draw, onClick, children }: CardProps): JSX.Element {
  return (
    <li>
      <button type="button" class="card" aria-current={isOpen} onClick={onClick}>
        <Preview of={name} draw={draw} />
        <strong>{name}</strong>
        <span>{about}</span>
      </button>
      <div class="buttons">{children}</div>
    </li>
  );
}
