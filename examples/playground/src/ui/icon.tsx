// Line icons on a grid of 20, and the buttons that hold them.

import type { JSX } from "preact";

const PATHS = {
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 4.5v11M13 4.5v11",
  plus: "M10 4.5v11M4.5 10h11",
  minus: "M4.5 10h11",
  centre: "M3.5 7V3.5H7M13 3.5h3.5V7M16.5 13v3.5H13M7 16.5H3.5V13M10 8.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 1 0 0-3",
  open: "M2.5 15.5v-11h5l2 2h8v9z",
  link: "M8.5 11.5a3.2 3.2 0 0 0 4.5 0l3-3a3.2 3.2 0 0 0-4.5-4.5l-1 1M11.5 8.5a3.2 3.2 0 0 0-4.5 0l-3 3a3.2 3.2 0 0 0 4.5 4.5l1-1",
  download: "M10 3v9.5M6 9l4 4 4-4M3.5 16.5h13",
  copy: "M7.5 7.5h9v9h-9zM4.5 12.5h-1v-9h9v1",
  down: "M6 8l4 4 4-4",
  more: "M4.5 10v.1M10 10v.1M15.5 10v.1M4.5 9.4a.6 .6 0 1 0 .1 0M10 9.4a.6 .6 0 1 0 .1 0M15.5 9.4a.6 .6 0 1 0 .1 0",
  box: "M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2zM3.5 6.2L10 10l6.5-3.8M10 10v7.5",
  swap: "M3.5 7h12M13 4l3 3-3 3M16.5 13h-12M7 10l-3 3 3 3",
  up: "M6 12l4-4 4 4",
  close: "M5 5l10 10M15 5L5 15",
  undo: "M7 4L3.5 7.5L7 11M3.5 7.5H12a4.2 4.2 0 0 1 0 8.5H8",
  redo: "M13 4l3.5 3.5L13 11M16.5 7.5H8a4.2 4.2 0 0 0 0 8.5h4",
  shown: "M2 10q3-5.5 8-5.5t8 5.5q-3 5.5-8 5.5t-8-5.5M10 8a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
  hidden: "M2.5 8q3 4.5 7.5 4.5T17.5 8M5 11l-1.5 2.5M10 12.5v3M15 11l1.5 2.5",
  bin: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  check: "M4.5 10.5l3.5 3.5 7.5-8",
  alert: "M10 3L2.5 16.5h15zM10 8.5v3.5M10 14.2v.1",
  grip: "M8 5v.1M12 5v.1M8 10v.1M12 10v.1M8 15v.1M12 15v.1",
  move: "M10 2.5v15M2.5 10h15M8 4.5l2-2 2 2M8 15.5l2 2 2-2M4.5 8l-2 2 2 2M15.5 8l2 2-2 2",
  reverse: "M7 16V4M4 7l3-3 3 3M13 4v12M10 13l3 3 3-3",
  biome: "M2.5 16l5-9.5 3.5 6 2-3 4.5 6.5zM14 4.5v.1",
  layers: "M10 3l7.5 4L10 11 2.5 7zM2.5 12l7.5 4 7.5-4",
  colours: "M10 2.5Q4.5 8.5 4.5 12a5.5 5.5 0 0 0 11 0Q15.5 8.5 10 2.5",
  art: "M3 4h14v12H3zM3 13.5L7.5 9l4 4 2-2 3.5 3.5M13.2 7.2v.1",
  recipe: "M7 6l-4 4 4 4M13 6l4 4-4 4",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** `bare` shows only the icon. */
  look?: "bare" | "plain" | "primary";
  hint?: string;
  disabled?: boolean;
  /** For a button that stays down. */
  pressed?: boolean;
}

export function Button({ icon, label, onClick, look = "plain", hint, disabled, pressed }: ButtonProps): JSX.Element {
  const title = hint ?? (look === "bare" ? label : undefined);
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      aria-pressed={pressed}
      title={title}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
      {look !== "bare" && <span>{label}</span>}
    </button>
  );
}
