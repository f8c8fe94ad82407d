// Where a new forest comes from, how large it is, and what lies beyond its edges.

import { population } from '@deerwood/shared/life/forest';
import { smallestSide } from '@deerwood/shared/life/grid';
import { createSetUp, forestOf, largestLabSide, resized, type Size } from '@deerwood/shared/set-up/set-up';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { notify } from '../../ui/notices';
import { Select } from '../../ui/select';
import styles from '../bench/drawers.module.css';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import { WholeField } from './parsed-field';
import { FromFile, FromLibrary, FromRandom } from './sources';

const words = text.start;
const square = (side: number): Size => ({ width: side, height: side });
const sizes = [
  ...[10, 20].map(square),
  { width: 60, height: 40 },
  square(100),
  { width: 256, height: 144 },
  ...[512, 1024, largestLabSide].map(square),
];
const sizeOptions = sizes.map((value) => ({ value, label: text.sizeOf(value) }));

function FromNothing({ bench }: BenchProps) {
  return (
    <Button icon="trash" onClick={() => bench.load(createSetUp(bench.setUp.peek()))}>
      {words.clear}
    </Button>
  );
}

const sources = { random: FromRandom, library: FromLibrary, file: FromFile, empty: FromNothing };
type Source = keyof typeof sources;

export function NewDrawer({ bench }: BenchProps) {
  const [source, setSource] = useState<Source>('random');
  const From = sources[source];
  const setUp = bench.setUp.value;
  const preset = sizes.find(({ width, height }) => width === setUp.width && height === setUp.height);

  function resize(size: Partial<Size>): void {
    const next = resized(setUp, { ...setUp, ...size });
    bench.load(next);
    if (!next.fill && population(forestOf(next)) < population(forestOf(setUp))) notify(words.cropped);
  }
  return (
    <>
      <Choice
        label={words.from}
        hideLabel
        options={(Object.keys(sources) as Source[]).map((value) => ({ value, label: words.sources[value] }))}
        value={source}
        onChange={setSource}
      />
      <From bench={bench} />
      <hr />
      <Select<Size | undefined>
        label={words.size}
        options={preset ? sizeOptions : [...sizeOptions, { value: undefined, label: words.ownSize }]}
        value={preset}
        onChange={(size) => size && resize(size)}
      />
      <div class={styles.pair}>
        {(['width', 'height'] as const).map((side) => (
          <WholeField
            key={side}
            label={words[side]}
            least={smallestSide}
            most={largestLabSide}
            value={setUp[side]}
            onCommit={(cells) => resize({ [side]: cells })}
          />
        ))}
      </div>
      <div>
        <Choice
          label={words.edges}
          options={(['torus', 'island'] as const).map((value) => ({ value, label: words.edgeNames[value] }))}
          value={setUp.edges}
          onChange={(edges) => bench.editor.adjust({ edges })}
        />
        <p class={styles.note}>{words.edgeHints[setUp.edges]}</p>
      </div>
    </>
  );
}
