// A patch of land in a colony's look, as the board paints it, with the emblem on it.
import type { Look } from '@deerwood/shared/game/looks';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mixInks } from '../board/inks';
import { createBitmap, imageOf } from '../board/pixels';
import { texturesFor } from '../board/textures';
import { openShade } from '../board/woods';
import { Emblem } from '../ui/emblem';
import { colonyColour, theme } from '../ui/theme';
import styles from './look.module.css';

/** Whole tiles, of a size that stays sharp on a phone. */
const tilesAcross = 4;

export function Ground({ look }: { look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const under = theme.value;
  useLayoutEffect(() => {
    const { side, tiles } = texturesFor(0, 3);
    const { ground, texture } = mixInks({ colonies: [{ ...look, id: 1, name: '' }] }, under)[1]!;
    const picture = createBitmap(side * tilesAcross, side * tilesAcross);
    const { width, height, pixels } = picture;
    for (let at = 0; at < pixels.length; at++)
      pixels[at] =
        ground[openShade + tiles[texture]![(Math.floor(at / width) % side) * side + (at % side)]!]!;
    Object.assign(canvas.current!, { width, height }).getContext('2d')!.putImageData(imageOf(picture), 0, 0);
  }, [look.colour, look.texture, under]);
  return <canvas ref={canvas} class={styles.ground} />;
}

export function LookSwatch({ look }: { look: Look }) {
  return (
    <div class={styles.swatch} style={{ borderColor: colonyColour(look.colour) }} aria-hidden="true">
      <Ground look={look} />
      <span>
        <Emblem look={look} size="2.2rem" />
      </span>
    </div>
  );
}
