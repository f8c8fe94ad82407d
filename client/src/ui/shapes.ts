// The deer and the colonies' emblems, as SVG paths in a 24 × 24 box, for pages and the canvas alike.
import { plateOfEmblem, shapeOfEmblem } from '@deerwood/shared/game/looks';

/** A stag's head. The antlers are stroked, the head is filled, and the face is cut out where there is room. */
export const deerShape = {
  antlers:
    'M10.4 11C9.6 8 4.9 8.6 4.4 2.2M8.3 8.4Q7.8 5.6 9.3 3.2M6 6.8Q3.6 7.2 1.9 5.8M13.6 11c.8-3 5.5-2.4 6-8.8M15.7 8.4q.5-2.8-1-5.2M18 6.8q2.4.4 4.1-1',
  head: 'M12 10q2.2 0 3.4 1.5 2.7-2 6.3-1-1.4 3.9-5.4 3.9c0 2.8-1.4 4-1.8 6.2Q14.1 23 12 23t-2.5-2.4c-.4-2.2-1.8-3.4-1.8-6.2q-4 0-5.4-3.9 3.6-1 6.3 1Q9.8 10 12 10z',
  face: 'M10 14.3a.75.95 0 1 0 .01 0zM14 14.3a.75.95 0 1 0 .01 0zM10.9 20.1h2.2q0 1.4-1.1 1.5-1.1-.1-1.1-1.5z',
};

const emblems = [
  'M12 1l6 8h-3l5 6h-3l4 4h-7.5v4h-3v-4H3l4-4H4l5-6H6z', // fir
  'M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2z', // moon
  'M1 13a11 11 0 0 1 22 0h-8l1 9H8l1-9z', // toadstool
  'M12 1l3.2 7.4 7.8.7-5.9 5.2 1.8 7.9L12 18l-6.9 4.2 1.8-7.9L1 9.1l7.8-.7z', // star
  'M22 2C9 2 2 7 4.5 17L1 21.5 2.5 23 7 19.5C17 22 22 15 22 2z', // leaf
  'M12 1c4 6 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 4-8 8-14z', // raindrop
  'M2 2l7 5h6l7-5v12l-10 9-10-9z', // fox
  'M0 21L9 3l5 10 3-5 7 13z', // mountain
  'M11 1h2v3q8 .5 8 7H3q0-6.5 8-7zM5 12.5h14q0 8-7 11-7-3-7-11z', // acorn
  'M12 10C9 3 1 1 1 6q0 6 4 7-4 8 1 8 4 0 6-5 2 5 6 5 5 0 1-8 4-1 4-7c0-5-8-3-11 4z', // butterfly
  'M15 0L3 14h7l-2 10L21 9h-8z', // lightning
  'M1 12q4-7 9.5-7Q15 5 18 10l5-4v12l-5-4q-3 5-7.5 5Q5 19 1 12z', // fish
  'M4 3l4.5 4L12 1l3.5 6L20 3v7q0 7-6.5 7.5V23h-3v-5.5Q4 17 4 10z', // tulip
  'M6 20a5 5 0 0 1-.5-10 6.5 6.5 0 0 1 13 0A5 5 0 0 1 18 20z', // cloud
  'M8 11C3 1 8-2 11 10h2c3-12 8-9 3 1q4 2 4 6c0 8-16 8-16 0q0-4 4-6z', // hare
  'M12 8a4 4 0 1 0 .01 0zM12 0l2.5 6h-5zM12 24l-2.5-6h5zM0 12l6-2.5v5zM24 12l-6 2.5v-5zM3.5 3.5l6 2.5L6 9.5zM20.5 3.5L18 9.5 14.5 6zM3.5 20.5l2.5-6L9.5 18zM20.5 20.5l-6-2.5 3.5-3.5z', // sun
  'M12 22C4 16 1 12 1 8a5.8 5.8 0 0 1 11-2.5A5.8 5.8 0 0 1 23 8c0 4-3 8-11 14z', // heart
  'M12 11c4 0 8 7 6.5 10S14 21 12 21s-5 3-6.5 0S8 11 12 11zM3 8a2.7 3.4 0 1 0 .01 0zM8.5 1.5a2.8 3.7 0 1 0 .01 0zM15.5 1.5a2.8 3.7 0 1 0 .01 0zM21 8a2.7 3.4 0 1 0 .01 0z', // paw
  'M3 1h2.5v1.5H22l-4.5 6 4.5 6H5.5V23H3z', // flag
  'M23 1l-2.5 13-3.7-3.7L5 22l-3-3L13.7 7.2 10 3.5z', // arrow
  'M3 2h4v3h3V2h4v3h3V2h4v7l-3 2v8l3 1v3H3v-3l3-1v-8L3 9z', // tower
  'M12 6.5C7 -2 -1 6 6.5 12-2 17 6 25 12 17.5 17 26 25 18 17.5 12 26 7 18-1 12 6.5z', // clover
  'M12 1a2 2 0 0 1 2 2c5 1.5 4 9 6 12l3 4H1l3-4c2-3 1-10.5 6-12a2 2 0 0 1 2-2zM9 20.5h6a3 3 0 0 1-6 0z', // bell
  'M6 2h12l6 7.5L12 23 0 9.5z', // gem
  'M6 1h12v2h5q0 8-6.5 9-1 1.5-3 2v4H17l1 5H6l1-5h3.5v-4q-2-.5-3-2Q1 11 1 3h5z', // cup
];

const plates = [
  undefined,
  'M12 0a12 12 0 1 0 .01 0z',
  'M3 0h18q3 0 3 3v18q0 3-3 3H3q-3 0-3-3V3q0-3 3-3',
  'M0 0h24v13q0 7-12 11Q0 20 0 13z',
];

/** How an emblem is scaled and moved to sit on its plate, as a matrix for SVG and the canvas. */
export const ontoPlate = [0.66, 0, 0, 0.66, 4.1, 3.8] as const;

export const emblemOf = (emblem: number): { shape: string; plate: string | undefined } => ({
  shape: emblems[shapeOfEmblem(emblem)]!,
  plate: plates[plateOfEmblem(emblem)],
});

/** For whoever leads. */
export const crownShape = 'M1 6l6 5.5L12 3l5 8.5L23 6l-2.5 15h-17z';
