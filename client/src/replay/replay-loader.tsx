// Opens a replay file without holding up the page, and shows how far that has come.
import type { ReplayRefusal } from '@deerwood/shared/replay/file';
import { type IndexedReplay, indexReplay } from '@deerwood/shared/replay/indexed-replay';
import type { Result } from '@deerwood/shared/result';
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Page } from '../ui/page';
import { inSlices } from './in-slices';
import styles from './replay.module.css';
import { text } from './text';

/** `indexed` is undefined until this very file has been played through. */
export function useIndexedReplay(file: Uint8Array | undefined) {
  const progress = useSignal(0);
  const [opened, setOpened] = useState<{ file: Uint8Array; indexed: Result<IndexedReplay, ReplayRefusal> }>();
  useEffect(() => {
    if (!file) return undefined;
    const life = new AbortController();
    progress.value = 0;
    void inSlices(indexReplay(file), life.signal, (done) => (progress.value = done)).then(
      (indexed) => indexed && setOpened({ file, indexed }),
    );
    return () => life.abort();
  }, [file]);
  return { progress, indexed: opened?.file === file ? opened?.indexed : undefined };
}

export function ReplayProgress({
  progress,
  children,
}: {
  progress: Signal<number>;
  children?: ComponentChildren;
}) {
  return (
    <Page title={text.loading} busy>
      <progress class={styles.progress} aria-label={text.progress} value={progress} />
      {children}
    </Page>
  );
}
