// The row of drawers beside or beneath the forest. One is open at most.
import { useRef } from 'preact/hooks';
import { Button, IconButton } from '../../ui/button';
import { ShapesDrawer } from '../census/shapes-drawer';
import { GraphDrawer } from '../graph/graph-drawer';
import { NewDrawer } from '../set-up/new-drawer';
import { RuleDrawer } from '../set-up/rule-drawer';
import { ShareDrawer } from '../sharing/share-drawer';
import { ViewDrawer } from '../views/view-controls';
import styles from './bench.module.css';
import { icons } from './icons';
import { text } from './text';
import type { BenchProps } from './use-bench';
import { drawerNames } from './use-bench';

const contents = {
  start: NewDrawer,
  view: ViewDrawer,
  graph: GraphDrawer,
  shapes: ShapesDrawer,
  rule: RuleDrawer,
  share: ShareDrawer,
};

export function Drawers({ bench }: BenchProps) {
  const handles = useRef<HTMLElement>(null);
  const open = bench.drawer.value;
  const Contents = open && contents[open];
  function close(): void {
    handles.current?.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    bench.drawer.value = undefined;
  }
  return (
    <>
      <section ref={handles} class={styles.handles} aria-label={text.drawerBar}>
        {drawerNames.map((name) => (
          <Button
            key={name}
            kind="bare"
            icon={icons[name]}
            aria-expanded={open === name}
            onClick={() => (bench.drawer.value = open === name ? undefined : name)}
          >
            {text.drawers[name]}
          </Button>
        ))}
      </section>
      {Contents && (
        <section
          key={open}
          class={styles.drawer}
          aria-label={text.drawerTitles[open]}
          onKeyDown={(event) => event.key === 'Escape' && close()}
        >
          <div class={styles.heading}>
            <h2>{text.drawerTitles[open]}</h2>
            <IconButton icon="close" label={text.close} onClick={close} />
          </div>
          <Contents bench={bench} />
        </section>
      )}
    </>
  );
}
