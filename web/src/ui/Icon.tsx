/** Strokes in a 24 × 24 square. */
const PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11m0-11l-11 11",
  alert: "M12 5.5v8m0 4.5v.5",
  previous: "M14.5 5.5L8 12l6.5 6.5",
  next: "M9.5 5.5L16 12l-6.5 6.5",
  play: "M8 5.5v13L18.5 12z",
  skip: "M4 6v12l8-6zM13 6v12l8-6z",
  pause: "M8.5 5.5v13m7-13v13",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  arrow: "M12 19V5.5M6 11l6-6 6 6",
  down: "M12 5v13.5M6 13l6 6 6-6",
  "up-down": "M12 4v16M7.5 8.5L12 4l4.5 4.5m-9 7L12 20l4.5-4.5",
  first: "M8.5 8.5l4-3.5v14M8.5 19h8",
  bolt: "M13 3.5L6 13.5h5.5l-.5 7 7-10h-5.5z",
  struck: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM6 18L18 6",
  megaphone: "M3.5 9.5v5h4l9 5v-15l-9 5zM20.5 10v4",
  undo: "M9 5L4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 010 9.5H11",
  redo: "M15 5l4.5 4.5L15 14M19 9.5H9.5a4.75 4.75 0 000 9.5H13",
  open: "M3.5 18.5v-13h6l2 2.5h9v10.5z",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  share: "M12 15V4M8 7.5L12 4l4 3.5M7.5 11.5H5V20h14v-8.5h-2.5",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  print: "M7 8.5V4h10v4.5M7 16.5H4v-8h16v8h-3M7 13.5h10V20H7z",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.01M4.5 12h.01M4.5 17.5h.01",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5m3-5v5",
  bulb: "M9.5 17v-1.5C9.5 14 6.5 12.5 6.5 9a5.5 5.5 0 0111 0c0 3.5-3 5-3 6.5V17zM10 20.5h4",
  people:
    "M9 11a3.25 3.25 0 100-6.5A3.25 3.25 0 009 11zM3 19.5a6 5.5 0 0112 0M16 4.8a3.2 3.2 0 010 6M18 14.7a5.5 5.5 0 013 4.8",
  exit: "M11 4.5H5v15h6M10.5 12H20m-4-4l4 4-4 4",
  crown: "M5 18L3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z",
  die: "M7.5 4h9A3.5 3.5 0 0120 7.5v9a3.5 3.5 0 01-3.5 3.5h-9A3.5 3.5 0 014 16.5v-9A3.5 3.5 0 017.5 4zM8.5 15.5h.01M12 12h.01M15.5 8.5h.01",
};

export type IconName = keyof typeof PATHS;

/** Decorative, unless it has a label. */
export const Icon = ({ name, label }: { name: IconName; label?: string }) => (
  <svg
    class={`icon icon-${name}`}
    viewBox="0 0 24 24"
    role="img"
    aria-label={label}
    aria-hidden={!label}
  >
    <path d={PATHS[name]} />
  </svg>
);
