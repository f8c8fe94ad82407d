// /replay: opens a replay file that was chosen or dropped. Nothing is sent to the server.
import { limits } from '@deerwood/shared/limits';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { Page, useTitle } from '../ui/page';
import styles from './replay.module.css';
import { ReplayProgress, useIndexedReplay } from './replay-loader';
import { ReplayViewer } from './replay-viewer';
import { text } from './text';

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

function Picker({ onChoose, label }: { onChoose: (file: File) => void; label: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button kind={label === text.choose ? 'primary' : 'quiet'} onClick={() => input.current!.click()}>
        {label}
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
  useTitle(text.open);
  const [chosen, setChosen] = useState<Chosen>();
  const choose = (file: File) => void read(file).then(setChosen);
  useDrop(choose);
  const { indexed, progress } = useIndexedReplay(chosen?.file);
  const another = <Picker label={text.another} onChoose={choose} />;

  if (chosen?.file && !indexed) return <ReplayProgress progress={progress}>{another}</ReplayProgress>;
  if (chosen?.file && indexed?.ok) {
    return (
      <ReplayViewer indexed={indexed.value} file={chosen.file}>
        {another}
      </ReplayViewer>
    );
  }
  return (
    <Page title={text.open}>
      {chosen && (
        <p role="alert" class={styles.refusal}>
          <b>{text.refused(chosen.name)}</b>{' '}
          {text.refusals[indexed?.ok === false ? indexed.error : 'unreadable']}
        </p>
      )}
      <div class={styles.drop}>
        <p>{text.openSays}</p>
        <Picker label={text.choose} onChoose={choose} />
      </div>
      <p class={layout.quiet}>{text.staysHere}</p>
    </Page>
  );
}
