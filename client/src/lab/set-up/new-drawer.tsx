// Where a new forest comes from, how large it is, and what lies beyond its edges.
import { t } from '@deerwood/shared/i18n';
import { smallestSide } from '@deerwood/shared/life/grid';
import { createSetUp, largestLabSide, type Size } from '@deerwood/shared/set-up/set-up';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { notify } from '../../ui/notices';
import { Select } from '../../ui/select';
import styles from '../bench/drawers.module.css';
import type { BenchProps } from '../bench/use-bench';
import { EarlierDrafts } from './earlier-drafts';
import { WholeField } from './parsed-field';
import own from './set-up.module.css';
import { FromFile, FromLibrary, FromRandom } from './sources';

const square = (side: number): Size => ({ width: side, height: side });
const sizes = [
  ...[10, 20].map(square),
  { width: 60, height: 40 },
  square(100),
  { width: 256, height: 144 },
  ...[512, 1024, largestLabSide].map(square),
];
const sizeOptions = sizes.map((value) => ({ value, label: t('{width} × {height}', value) }));

function FromNothing({ bench }: BenchProps) {
  return (
    <Button icon="trash" onClick={() => bench.replace(createSetUp(bench.editor.setUp.peek()))}>
      {bench.editor.inScratch.value ? t('Clear the scratch space') : t('Clear the forest')}
    </Button>
  );
}

const sources = { random: FromRandom, library: FromLibrary, file: FromFile, empty: FromNothing };
const sourceLabels = { random: t('Random'), library: t('Pattern'), file: t('File'), empty: t('Empty') };
const edgeOptions = [
  { value: 'torus', label: t('Torus') },
  { value: 'island', label: t('Island') },
] as const;
type Source = keyof typeof sources;

export function NewDrawer({ bench }: BenchProps) {
  const [source, setSource] = useState<Source>('random');
  const From = sources[source];
  const { editor } = bench;
  const setUp = editor.setUp.value;
  const preset = sizes.find(({ width, height }) => width === setUp.width && height === setUp.height);

  function resize(size: Partial<Size>): void {
    if (editor.resize(size)) notify(t('Some deer did not fit. Undo brings them back.'));
    bench.board.peek()?.camera.fit();
  }
  return (
    <>
      <Choice
        label={t('Start from')}
        hideLabel
        options={(Object.keys(sources) as Source[]).map((value) => ({ value, label: sourceLabels[value] }))}
        value={source}
        onChange={setSource}
      />
      <From bench={bench} />
      <hr />
      <Select<Size | undefined>
        label={t('Size')}
        options={preset ? sizeOptions : [...sizeOptions, { value: undefined, label: t('Your own size') }]}
        value={preset}
        onChange={(size) => size && resize(size)}
      />
      <div class={own.pair}>
        {(['width', 'height'] as const).map((side) => (
          <WholeField
            key={side}
            label={side === 'width' ? t('Width') : t('Height')}
            least={smallestSide}
            most={largestLabSide}
            value={setUp[side]}
            onCommit={(cells) => resize({ [side]: cells })}
          />
        ))}
      </div>
      {!editor.inScratch.value && (
        <div>
          <Choice
            label={t('Edges')}
            options={edgeOptions}
            value={setUp.edges}
            onChange={(edges) => editor.adjust({ edges })}
          />
          <p class={styles.note}>
            {setUp.edges === 'torus'
              ? t('What leaves one side comes back in at the other.')
              : t('Nothing lives beyond the shore.')}
          </p>
        </div>
      )}
      <EarlierDrafts bench={bench} />
    </>
  );
}
