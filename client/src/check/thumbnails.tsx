// Every generation of a printout, small.
import type { Printout } from '@deerwood/shared/check/printout';
import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import styles from './check.module.css';
import { ForestFigure, generationCaption } from './forest-figure';

const thumbnailsAtOnce = 10;

export function Thumbnails({ printout }: { printout: Printout }) {
  const [count, setCount] = useState(thumbnailsAtOnce);
  const { generations } = printout;
  return (
    <>
      <div class={styles.thumbnails}>
        {generations.slice(0, count).map(({ number, cells }) => (
          <ForestFigure
            key={number}
            thumbnail
            caption={generationCaption(number)}
            size={printout}
            cells={cells}
          />
        ))}
      </div>
      {generations.length > count && (
        <Button kind="bare" icon="down" onClick={() => setCount(2 * count)}>
          {t('Show more generations')}
        </Button>
      )}
    </>
  );
}
