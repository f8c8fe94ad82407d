// The row of drawers beside or beneath the forest. One is open at most.
import { t } from '@deerwood/shared/i18n';
import type { ComponentType } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../../ui/button';
import { ShapesDrawer } from '../census/shapes-drawer';
import { GraphDrawer } from '../graph/graph-drawer';
import { NewDrawer } from '../set-up/new-drawer';
import { RuleDrawer } from '../set-up/rule-drawer';
import { ShareDrawer } from '../sharing/share-drawer';
import { ViewDrawer } from '../views/view-controls';
import styles from './bench.module.css';
import { icons } from './icons';
import { type BenchProps, type DrawerName, drawerNames } from './use-bench';

const drawers: Record<DrawerName, { tab: string; title: string; Contents: ComponentType<BenchProps> }> = {
  new: { tab: t('New'), title: t('A new forest'), Contents: NewDrawer },
  view: { tab: t('View'), title: t('Ways of seeing'), Contents: ViewDrawer },
  graph: { tab: t('Graph'), title: t('Counting the deer'), Contents: GraphDrawer },
  shapes: { tab: t('Shapes'), title: t('The census of shapes'), Contents: ShapesDrawer },
  rule: { tab: t('Rules'), title: t('Change the rules'), Contents: RuleDrawer },
  share: { tab: t('Share'), title: t('Save and share'), Contents: ShareDrawer },
};

export function Drawers({ bench }: BenchProps) {
  const tabs = useRef<HTMLElement>(null);
  const open = bench.drawer.value;
  const drawer = open && drawers[open];
  // Under a lesson's questions, the bench may be partly scrolled out of sight.
  useLayoutEffect(() => {
    if (open) tabs.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  function close(): void {
    tabs.current?.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    bench.drawer.value = undefined;
  }
  return (
    <>
      <section ref={tabs} class={styles.tabs} aria-label={t('More tools')}>
        {drawerNames.map((name) => (
          <Button
            key={name}
            kind="bare"
            icon={open === name ? 'close' : icons[name]}
            aria-expanded={open === name}
            onClick={() => (bench.drawer.value = open === name ? undefined : name)}
          >
            {drawers[name].tab}
          </Button>
        ))}
      </section>
      {drawer && (
        <section
          key={open}
          class={styles.drawer}
          aria-label={drawer.title}
          onKeyDown={(event) => event.key === 'Escape' && close()}
        >
          <div class={styles.heading}>
            <h2>{drawer.title}</h2>
            <IconButton icon="close" label={t('Close')} onClick={close} />
          </div>
          <drawer.Contents bench={bench} />
        </section>
      )}
    </>
  );
}
