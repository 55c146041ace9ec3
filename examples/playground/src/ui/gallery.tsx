// The choice of a biome, by its picture.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Thumbnails } from "../picture/thumbnails";
import { BLANK, discard, startRecipe } from "../studio/actions";
import type { Studio } from "../studio/studio";
import type { Work } from "../work/work";
import { Dialog } from "./dialog";
import { Button, Icon } from "./icon";
import { Preview } from "./preview";

interface Props {
  studio: Studio;
  thumbnails: Thumbnails;
  onClose: () => void;
}

export function Gallery({ studio, thumbnails, onClose }: Props): JSX.Element {
  const { library, notices } = studio;
  const [own, setOwn] = useState<readonly Work[]>([]);
  useEffect(() => void library.own().then(setOwn), []);

  const leave = (task: () => Promise<void>) => (): void => {
    onClose();
    notices.attempt(task);
  };
  const card = (id: string, name: string, about?: string): JSX.Element => {
    const open = async (): Promise<void> => {
      const work = await library.read(id);
      if (work && id !== studio.work.value.id) studio.open(work);
    };
    const draw = async (): Promise<ImageData | undefined> => {
      const work = await library.read(id);
      return work && thumbnails.of(work);
    };
    return (
      <button type="button" class="card" aria-current={id === studio.work.value.id} onClick={leave(open)}>
        <Preview of={id} draw={draw} />
        <strong>{name}</strong>
        {about !== undefined && <span>{about}</span>}
      </button>
    );
  };

  const fresh = (
    <li>
      <button type="button" class="card new" onClick={leave(() => startRecipe(studio))}>
        <span class="preview">
          <Icon name="plus" />
        </span>
        <strong>New recipe</strong>
        <span>Your own copy of {BLANK}</span>
      </button>
    </li>
  );
  const yours = (
    <section>
      <h3>Yours, in this browser</h3>
      <ul class="cards">
        {own.map((work) => (
          <li key={work.id}>
            {card(work.id, work.name)}
            <Button look="bare" icon="bin" label={`Delete ${work.name}`} onClick={leave(() => discard(studio, work))} />
          </li>
        ))}
      </ul>
    </section>
  );
  const groups = [...new Set(library.examples.map(({ group }) => group))];
  return (
    <Dialog title="Choose a biome" wide onClose={onClose}>
      {own.length > 0 && yours}
      {groups.map((title) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul class="cards">
            {library.examples
              .filter(({ group }) => group === title)
              .map(({ name, about }) => (
                <li key={name}>{card(name, name, about)}</li>
              ))}
            {library.examples.some(({ name, group }) => name === BLANK && group === title) && fresh}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
