// The icons that only the bench has.

export const icons = {
  look: { path: 'M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3' },
  draw: 'pencil',
  erase: { path: 'M8 20l-5-5L14 4l7 7-9 9zM8.5 9.5l7 7M12 20h9' },
  select: { path: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11.5 4h1M11.5 20h1M4 11.5v1M20 11.5v1' },
  scratch: { path: 'M4 4h16v10l-6 6H4zM20 14h-6v6M8 9h8M8 13h2' },
  reset: { path: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5' },
  cut: { path: 'M6 15a3 3 0 1 0 .01 0M18 15a3 3 0 1 0 .01 0M8 15.5L18 3M16 15.5L6 3' },
  paste: { path: 'M8 5H5v16h14V5h-3M8 3h8v4H8z' },
  up: { path: 'M6 15l6-6 6 6' },
  new: { path: 'M12 3l-5 7h2.5L5 17h14l-4.5-7H17zM12 17v4' },
  view: 'eye',
  graph: { path: 'M4 4v16h16M8 15l3-6 4 4 5-8' },
  shapes: { path: 'M7 3l4 7H3zM17 3a3.5 3.5 0 1 0 .01 0M3.5 14h7v7h-7zM17 13l4 4-4 4-4-4z' },
  rule: { path: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0' },
  share: { path: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8' },
} as const;
