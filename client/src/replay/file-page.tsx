// /replay: opens a replay file that was chosen or dropped. Nothing is sent to the server.

import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { Page, useTitle } from '../ui/page';
import styles from './replay.module.css';
import { describeReplayRefusal, ReplayProgress, useIndexedReplay } from './replay-loader';
import { ReplayViewer } from './replay-viewer';

/** `file` is missing if the browser could not read it. */
interface Chosen {
  name: string;
  file?: Uint8Array;
}

async function read(chosen: File): Promise<Chosen> {
  try {
    // One byte more than is allowed is enough to tell that there are too many.
    return {
      name: chosen.name,
      file: new Uint8Array(await chosen.slice(0, limits.replayBytes + 1).arrayBuffer()),
    };
  } catch {
    return { name: chosen.name };
  }
}

function useDrop(onDrop: (file: File) => void): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    addEventListener('dragover', (event) => event.preventDefault(), life);
    addEventListener(
      'drop',
      (event) => {
        event.preventDefault();
        const file = event.dataTransfer?.files[0];
        if (file) onDrop(file);
      },
      life,
    );
    return () => life.abort();
  }, []);
}

function Picker({ onChoose, first = false }: { onChoose: (file: File) => void; first?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button kind={first ? 'primary' : 'quiet'} onClick={() => input.current!.click()}>
        {first ? t('Choose a file') : t('Open another')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onChoose(currentTarget.files[0]);
          // So that the same name can be chosen again, after it has been downloaded afresh.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

export function ReplayFilePage() {
  useTitle(t('Open a replay'));
  const [chosen, setChosen] = useState<Chosen>();
  const choose = (file: File) => void read(file).then(setChosen);
  useDrop(choose);
  const { indexed, progress } = useIndexedReplay(chosen?.file);

  if (chosen?.file && !indexed) {
    return (
      <ReplayProgress progress={progress}>
        <Button onClick={() => setChosen(undefined)}>{t('Cancel')}</Button>
      </ReplayProgress>
    );
  }
  if (chosen?.file && indexed?.ok) {
    return (
      <ReplayViewer indexed={indexed.value} file={chosen.file}>
        <Picker onChoose={choose} />
      </ReplayViewer>
    );
  }
  return (
    <Page title={t('Open a replay')}>
      {chosen && (
        <p role="alert" class={styles.refusal}>
          <b>{t('“{name}” cannot be opened.', { name: chosen.name })}</b>{' '}
          {indexed?.ok === false
            ? describeReplayRefusal(indexed.error)
            : t('This browser could not read it. It may be a folder, or have been moved.')}
        </p>
      )}
      <div class={styles.drop}>
        <p>{t('Choose a replay file that you downloaded, or drop it anywhere on this page.')}</p>
        <Picker first onChoose={choose} />
      </div>
      <p class={layout.quiet}>{t('The file stays on your computer.')}</p>
    </Page>
  );
}
