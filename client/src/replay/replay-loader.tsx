// Opens a replay file without holding up the page, shows how far that has come, and says why one is refused.

import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import type { ReplayRefusal } from '@deerwood/shared/replay/file';
import { type IndexedReplay, indexReplay } from '@deerwood/shared/replay/indexed-replay';
import type { Result } from '@deerwood/shared/result';
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Page } from '../ui/page';
import { inSlices } from './playback';
import styles from './replay.module.css';

/** `indexed` is undefined until this very file has been played through. */
export function useIndexedReplay(file: Uint8Array | undefined) {
  const progress = useSignal(0);
  const [opened, setOpened] = useState<{ file: Uint8Array; indexed: Result<IndexedReplay, ReplayRefusal> }>();
  useEffect(() => {
    if (!file) return undefined;
    const life = new AbortController();
    progress.value = 0;
    void inSlices(
      indexReplay(file),
      life.signal,
      (done) => (progress.value = Math.floor(100 * done) / 100),
    ).then((indexed) => indexed && setOpened({ file, indexed }));
    return () => life.abort();
  }, [file]);
  return { progress, indexed: opened?.file === file ? opened?.indexed : undefined };
}

/** `children` is the way to cancel. */
export function ReplayProgress({
  progress,
  children,
}: {
  progress: Signal<number>;
  children: ComponentChildren;
}) {
  return (
    <Page title={t('Winding back the forest…')} busy>
      <progress class={styles.progress} aria-label={t('How much is ready')} value={progress} />
      <p>{t('{done, number, percent} ready', { done: progress.value })}</p>
      {children}
    </Page>
  );
}

export function describeReplayRefusal(refusal: ReplayRefusal): string {
  switch (refusal) {
    case 'foreign':
      return t('It is not a Deerwood replay. Their names end in “.deerwood”.');
    case 'newer':
      return t(
        'It was made by a newer Deerwood. Open it where it was played, or ask for this one to be updated.',
      );
    case 'cutOff':
      return t('Its end is missing. Try downloading it again.');
    case 'altered':
      return t('It has been changed or damaged since it was saved. Try downloading it again.');
    case 'tooLarge':
      return t('It is too large: a replay can hold {megabytes, number} MB once it is unpacked.', {
        megabytes: limits.replayBytes / 2 ** 20,
      });
    case 'tooLong':
      return t('It is too long: a round can last {most, plural, one {# generation} other {# generations}}.', {
        most: limits.roundGenerations,
      });
  }
}
