// The steps that led to a work as it is. An edit after an undo starts a branch, and drops nothing.

import { randomId, type Work } from "./work";

export interface Step {
  readonly id: string;
  /** The step that it was made from. */
  readonly parent?: string;
  readonly label: string;
  readonly time: number;
}

export interface History {
  /** The oldest first. */
  readonly steps: readonly Step[];
  /** The step that the work is at. */
  readonly at: string;
}

/** A work with its history: what the library opens and keeps. */
export interface Document extends History {
  readonly work: Work;
  /** The example that it shows, until its first edit makes it the user's. */
  readonly example?: string;
}

/** A history that grows past `MOST_STEPS` is cut to `KEPT_STEPS`, so that it is seldom swept. */
const [KEPT_STEPS, MOST_STEPS] = [200, 250];

export function begin(work: Work, label: string): Document {
  const at = randomId();
  return { work, steps: [{ id: at, label, time: Date.now() }], at };
}

export function advance({ steps, at: parent }: History, work: Work, label: string): Document {
  const at = randomId();
  return { work, steps: [...steps, { id: at, parent, label, time: Date.now() }], at };
}

export function stepBefore({ steps, at }: History): Step | undefined {
  const parent = steps.find(({ id }) => id === at)?.parent;
  return steps.find(({ id }) => id === parent);
}

/** Of several branches, the newest. */
export function stepAfter({ steps, at }: History): Step | undefined {
  return steps.findLast(({ parent }) => parent === at);
}

/** Adds the steps that another tab `stored`, and parts those to keep from those that are too old. */
export function gather({ steps, at }: History, stored: readonly Step[]): { kept: Step[]; dropped: Step[] } {
  const all = [...new Map([...stored, ...steps].map((step) => [step.id, step])).values()];
  all.sort((a, b) => a.time - b.time);
  const dropped = all.length > MOST_STEPS ? all.slice(0, -KEPT_STEPS).filter(({ id }) => id !== at) : [];
  return { kept: all.filter((step) => !dropped.includes(step)), dropped };
}
