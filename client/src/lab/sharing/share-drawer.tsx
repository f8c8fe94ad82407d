// The ways a forest leaves the bench: as a link, on the clipboard, in a file, as a picture, or into a room.

import { makeRle, makeSheet } from '@deerwood/shared/patterns/make-files';
import { patternOfForest } from '@deerwood/shared/patterns/pattern';
import { ownForestOf } from '@deerwood/shared/protocol/own-forest';
import { labLink } from '@deerwood/shared/set-up/link';
import { forestOf, type SetUp } from '@deerwood/shared/set-up/set-up';
import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { copyText } from '../../browser/clipboard';
import { download } from '../../browser/download';
import { useRoomOpener } from '../../joining/room-opener';
import { request } from '../../sync/api';
import { useAnswer } from '../../sync/use-answer';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import styles from '../bench/drawers.module.css';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import { copyFormats, copyPattern, warnOf } from './import-export';

const words = text.share;
/** Chat apps cut messages at a few thousand characters, and Firefox refuses an address of over a million. */
const linkCharacters = { long: 4000, most: 1_000_000 };

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class={styles.group}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

export function ShareDrawer({ bench }: BenchProps) {
  const opener = useRoomOpener();
  const [offered] = useAnswer(() => request<{ addresses: string[] }>('/addresses'));
  const [which, setWhich] = useState<'setUp' | 'now'>('setUp');
  const later = useComputed(() => bench.generation.value > bench.setUp.value.generation).value;
  const chosen = (): SetUp => (later && which === 'now' ? bench.editor.moment() : bench.setUp.peek());
  const pattern = () => patternOfForest(forestOf(chosen()));

  function copyLink(): void {
    const link = ((offered?.ok && offered.value.addresses[0]) || location.origin) + labLink(chosen());
    if (link.length > linkCharacters.most) warnOf(words.hugeLink);
    else void copyText(link, link.length > linkCharacters.long ? words.longLink : words.linkCopied);
  }

  function save(format: 'rle' | 'csv'): void {
    const contents = format === 'rle' ? makeRle(pattern()) : makeSheet(pattern(), ',');
    download(
      `deerwood-forest.${format}`,
      new Blob([contents], { type: format === 'rle' ? 'text/plain' : 'text/csv' }),
    );
  }

  function savePicture(): void {
    const name = `deerwood-generation-${bench.generation.peek()}.png`;
    bench.pointed.value = undefined;
    bench.board.peek()?.flush();
    document
      .querySelector<HTMLCanvasElement>('[data-bench-board] canvas')
      ?.toBlob((picture) => (picture ? download(name, picture) : warnOf(words.pictureFailed)));
  }

  function play(mode: 'friends' | 'class'): void {
    const setUp = chosen();
    const own = ownForestOf(forestOf(setUp));
    if (own.ok)
      void opener.open({ mode, ownForest: own.value, settings: { rule: setUp.rule, edges: setUp.edges } });
    else warnOf(words.noRoom[own.error]);
  }

  return (
    <>
      {later && (
        <Choice
          label={words.what}
          options={(['setUp', 'now'] as const).map((value) => ({ value, label: words.moments[value] }))}
          value={which}
          onChange={setWhich}
        />
      )}
      {later && which === 'now' && (
        <Button onClick={() => bench.editor.load(bench.editor.moment())}>{words.keep}</Button>
      )}
      <Button icon="copy" onClick={copyLink}>
        {words.link}
      </Button>
      <Group title={words.copy}>
        {copyFormats.map((format) => (
          <Button key={format} onClick={() => copyPattern(pattern(), format)}>
            {text.selection.formats[format]}
          </Button>
        ))}
      </Group>
      <Group title={words.save}>
        {(['csv', 'rle'] as const).map((format) => (
          <Button key={format} onClick={() => save(format)}>
            {words.files[format]}
          </Button>
        ))}
        <Button onClick={savePicture}>{words.picture}</Button>
      </Group>
      <Group title={words.play}>
        {(['friends', 'class'] as const).map((mode) => (
          <Button key={mode} disabled={opener.busy} onClick={() => play(mode)}>
            {words.modes[mode]}
          </Button>
        ))}
      </Group>
      {opener.dialog}
    </>
  );
}
