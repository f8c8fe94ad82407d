// The page at /lab: a bench of one's own, which also opens the set-up in a link.
import { t } from '@deerwood/shared/i18n';

import { moved } from '@deerwood/shared/life/cells';
import { libraryPattern, type PatternId } from '@deerwood/shared/patterns/library';
import { unpackSetUp } from '@deerwood/shared/set-up/link';
import { createSetUp, type SetUp } from '@deerwood/shared/set-up/set-up';
import { useLayoutEffect } from 'preact/hooks';
import { notify } from '../../ui/notices';
import { useTitle } from '../../ui/page';
import { LabNav } from '../lab-nav';
import { Bench } from './bench';
import styles from './bench.module.css';
import { useBench } from './use-bench';

const linkRefusals = {
  newer: t('This link was made by a newer Deerwood, so this one cannot open it.'),
  'too-large': t('The forest in this link is too large for the Lab.'),
  damaged: t('This link is damaged. Perhaps its end was cut off. Ask for it again.'),
};

/** A gun whose gliders soon upset the quiet shapes around it. */
function welcome(): SetUp {
  const at = (id: PatternId, x: number, y: number) => moved(libraryPattern(id).cells, x, y);
  return createSetUp({ width: 60, height: 40, seed: 1 }, [
    ...at('gosper-glider-gun', 4, 3),
    ...at('pulsar', 6, 22),
    ...at('beehive', 51, 6),
    ...at('pentadecathlon', 45, 17),
    ...at('loaf', 27, 32),
    ...at('blinker', 42, 30),
    ...at('beacon', 52, 31),
  ]);
}

export function BenchPage() {
  useTitle(t('The Lab'));
  const bench = useBench({ storageKey: 'lab.bench', initial: welcome });

  useLayoutEffect(() => {
    function openLink(): void {
      const linked = unpackSetUp(location.hash);
      if (linked.ok) {
        bench.openLink(linked.value);
        notify(t('Opened the link. Your own forests are kept under New.'));
        // Otherwise a refresh would open it again, over the work done since.
        history.replaceState(history.state, '', location.pathname + location.search);
      } else if (linked.error !== 'not-a-set-up') notify(linkRefusals[linked.error], 'warning');
    }
    openLink();
    addEventListener('hashchange', openLink);
    return () => removeEventListener('hashchange', openLink);
  }, [bench]);

  return (
    <div class={styles.page}>
      <LabNav current="bench" />
      <main>
        <h1 class="visually-hidden">{t('The Lab')}</h1>
        <Bench bench={bench} />
      </main>
    </div>
  );
}
