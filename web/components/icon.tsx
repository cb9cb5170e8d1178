/** Line icons on a 16 by 16 grid. The embedded typeface has no such glyphs. */

const ICON_PATHS = {
  arrowDown: "M8 3v10M4 9l4 4 4-4",
  arrowLeft: "M13 8H3M7 4L3 8l4 4",
  arrowRight: "M3 8h10M9 4l4 4-4 4",
  arrowUp: "M8 13V3M4 7l4-4 4 4",
  check: "M3 8.5l3.5 3.5L13 4.5",
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1",
  dice: "M4.5 2.5h7a2 2 0 012 2v7a2 2 0 01-2 2h-7a2 2 0 01-2-2v-7a2 2 0 012-2zM5.6 5.6h.1v.1h-.1zM10.3 5.6h.1v.1h-.1zM5.6 10.3h.1v.1h-.1zM10.3 10.3h.1v.1h-.1z",
  down: "M4 6l4 4 4-4",
  download: "M8 2.5v8M4.5 7.5L8 11l3.5-3.5M2.5 13.5h11",
  eye: "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8zM8 6.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z",
  hidden: "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8zM2.5 13.5l11-11",
  jam: "M1.5 8h2l2-4.5 2.5 9 2.5-9 2 4.5h2",
  left: "M10 4L6 8l4 4",
  lock: "M8 3.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM8 1v4.5M8 10.5V15M1 8h4.5M10.5 8H15",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  minus: "M3.5 8h9",
  open: "M1.5 12.5v-9h4.5l1.5 2h7v7z",
  paste: "M5.5 3.5h-2V14h9V3.5h-2M5.5 2h5v3h-5zM6 8.5h4M6 11h4",
  play: "M4.5 2.5v11L13 8z",
  plus: "M3.5 8h9M8 3.5v9",
  print: "M4.5 6V2h7v4M4.5 11.5H2V6h12v5.5h-2.5M4.5 9.5h7V14h-7z",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3",
  right: "M6 4l4 4-4 4",
  scope: "M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM8 8l4.5-4.5M5.5 10h.01",
  screen: "M1.5 3h13v8h-13zM5.5 14h5M8 11v3",
  ship: "M8 2l5 11.5L8 11l-5 2.5z",
  sliders: "M2 4.5h12M2 11.5h12M10.5 2.5v4M5.5 9.5v4",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9",
  undo: "M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 010 7H7",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5h.01",
};

export type IconName = keyof typeof ICON_PATHS;

// Preact skips a node that it has already rendered.
const ICON_NODES = new Map(
  Object.entries(ICON_PATHS).map(([name, path]) => [
    name,
    <svg key={name} class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>,
  ]),
);

export function Icon({ name }: { name: IconName }) {
  return ICON_NODES.get(name);
}
