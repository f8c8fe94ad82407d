// The ways a forest leaves the bench: as a link, on the clipboard, in a file, as a picture, or into a room.

import { printoutLimits } from '@deerwood/shared/check/limits';
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { drawRows, makeRle } from '@deerwood/shared/patterns/make-files';
import { cellsIn, patternOfForest } from '@deerwood/shared/patterns/pattern';
import { ownForestOf } from '@deerwood/shared/protocol/own-forest';
import { labLink } from '@deerwood/shared/set-up/link';
import { forestOf, type SetUp } from '@deerwood/shared/set-up/set-up';
import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { download, downloadCsv } from '../../browser/download';
import { hasServer, siteAddress } from '../../browser/site';
import { ArrayCopy } from '../../check/array-copy';
import { useAddresses } from '../../joining/invitation';
import { useRoomOpener } from '../../joining/room-opener';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { copyText } from '../../ui/clipboard';
import styles from '../bench/drawers.module.css';
import type { BenchProps } from '../bench/use-bench';
import { copyFormatLabels, copyFormats, copyPattern, warnOf } from './import-export';

/** Chat apps cut messages at a few thousand characters, and Firefox refuses an address of over a million. */
const linkCharacters = { long: 4000, most: 1_000_000 };

const whichLabels = { setUp: t('The set-up'), now: t('As it is now') };

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class={styles.group}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** These take the page into a new room. */
function PlayButtons({ chosen }: { chosen: () => SetUp }) {
  const opener = useRoomOpener();
  function play(mode: 'friends' | 'class'): void {
    const setUp = chosen();
    const own = ownForestOf(forestOf(setUp));
    if (own.ok)
      void opener.open({ mode, ownForest: own.value, settings: { rule: setUp.rule, edges: setUp.edges } });
    else if (own.error === 'too-large')
      warnOf(t('A room’s forest can be {side} × {side} at most.', { side: limits.forestSide }));
    else
      warnOf(
        t('A room’s forest can start with {most, number} deer at most.', { most: limits.startingForestDeer }),
      );
  }
  return (
    <>
      <Group title={t('Play a round in this forest')}>
        <Button disabled={opener.busy} onClick={() => play('friends')}>
          {t('With friends')}
        </Button>
        <Button disabled={opener.busy} onClick={() => play('class')}>
          {t('With a class')}
        </Button>
      </Group>
      {opener.dialog}
    </>
  );
}

export function ShareDrawer({ bench }: BenchProps) {
  const { editor } = bench;
  const { chosen: site = siteAddress } = useAddresses();
  const [which, setWhich] = useState<'setUp' | 'now'>('setUp');
  const later = useComputed(
    () => !editor.inScratch.value && bench.generation.value > bench.setUp.value.generation,
  ).value;
  const chosen = (): SetUp => (later && which === 'now' ? editor.shownAsSetUp() : editor.setUp.peek());
  const pattern = () => patternOfForest(forestOf(chosen()));

  const size = editor.setUp.value;

  function copyLink(): void {
    const link = site + labLink(chosen());
    if (link.length > linkCharacters.most)
      warnOf(t('This forest is too big for a link. Save it as a file instead.'));
    else
      void copyText(
        link,
        link.length > linkCharacters.long
          ? t('Link copied. It is very long, so some apps may cut it short. A file is safer.')
          : t('Link copied. The whole forest is inside it.'),
      );
  }

  const saveRle = () =>
    download('deerwood-forest.rle', new Blob([makeRle(pattern())], { type: 'text/plain' }));
  const saveCsv = () =>
    downloadCsv(
      'deerwood-forest.csv',
      drawRows(pattern(), '0', '1').map((row) => Array.from(row, Number)),
    );

  function savePicture(): void {
    const name = editor.inScratch.peek()
      ? 'deerwood-scratch.png'
      : `deerwood-generation-${bench.generation.peek()}.png`;
    bench.pointed.value = undefined;
    bench.board.peek()?.flush();
    document
      .querySelector<HTMLCanvasElement>('[data-bench-board] canvas')
      ?.toBlob((picture) =>
        picture ? download(name, picture) : warnOf(t('The picture could not be made.')),
      );
  }

  return (
    <>
      {later && (
        <Choice
          label={t('Which forest')}
          options={(['setUp', 'now'] as const).map((value) => ({ value, label: whichLabels[value] }))}
          value={which}
          onChange={setWhich}
        />
      )}
      {later && which === 'now' && (
        <Button onClick={() => editor.load(editor.shownAsSetUp())}>{t('Make this the set-up')}</Button>
      )}
      <Button icon="copy" onClick={copyLink}>
        {t('Copy a link')}
      </Button>
      <Group title={t('Copy')}>
        {copyFormats.map((format) => (
          <Button key={format} onClick={() => copyPattern(pattern(), format)}>
            {copyFormatLabels[format]}
          </Button>
        ))}
      </Group>
      {Math.max(size.width, size.height) <= printoutLimits.side && (
        <Group title={t('For your own program')}>
          <ArrayCopy size={size} deer={() => cellsIn(pattern())} />
        </Group>
      )}
      <Group title={t('Save')}>
        <Button onClick={saveCsv}>{t('Spreadsheet (CSV)')}</Button>
        <Button onClick={saveRle}>{t('For Golly (RLE)')}</Button>
        <Button onClick={savePicture}>{t('Picture of the view')}</Button>
      </Group>
      {hasServer && !bench.inRoom && <PlayButtons chosen={chosen} />}
    </>
  );
}
