// The bench on screen: tools above the forest, time below it, and everything else in drawers that start shut.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { BoardView } from '../../board/board-view';
import { IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { KeyHelp } from '../../ui/key-help';
import { ScratchBar, SelectionBar, Toolbar } from '../editing/toolbars';
import { PlaybackControls } from '../playback/playback-controls';
import { PasteDialog } from '../sharing/paste-dialog';
import { bindBoard } from '../views/bind-board';
import { ViewLegend, ZoomToRead } from '../views/view-controls';
import styles from './bench.module.css';
import { Banner, Caption } from './captions';
import { Drawers } from './drawers';
import { shortcutList, useShortcuts } from './shortcuts';
import type { BenchProps } from './use-bench';

const zoomStep = 1.6;

/**
 * It fills a column that is as high as the window. `aside` stands to its left, or on a narrow screen above it.
 * Pre: the page gives the `main` landmark and the heading.
 */
export function Bench({ bench, aside }: BenchProps & { aside?: ComponentChildren }) {
  useShortcuts(bench);
  const { tools, editor, pointed } = bench;
  const inScratch = editor.inScratch.value;
  const camera = () => bench.board.peek()?.camera;
  return (
    <div class={classes(styles.bench, Boolean(aside) && styles.withAside)}>
      <KeyHelp keys={shortcutList} />
      {aside && <div class={styles.aside}>{aside}</div>}
      <div class={styles.container}>
        <div class={styles.layout} data-drawer={bench.drawer.value}>
          <div class={styles.main}>
            <Toolbar bench={bench} />
            <div class={styles.board} data-bench-board>
              <BoardView
                key={bench.id}
                label={inScratch ? t('Scratch space') : undefined}
                drag={tools.tool.value === 'look' ? 'pan' : 'draw'}
                onReady={(board) => bindBoard(bench, board)}
                onDrag={(drag) => {
                  tools.drag(drag);
                  // A finger that has been lifted points at nothing.
                  pointed.value = drag.pointer === 'touch' ? undefined : drag.cell;
                }}
                onTap={({ cell }) => (pointed.value = cell)}
                onHover={(cell) => {
                  pointed.value = cell;
                  if (cell) tools.hover(cell);
                }}
              />
              <div class={styles.above}>
                {!inScratch && <Banner bench={bench} />}
                <ZoomToRead bench={bench} />
              </div>
              <div class={styles.zoom}>
                <IconButton icon="plus" label={t('Zoom in')} onClick={() => camera()?.zoomBy(zoomStep)} />
                <IconButton
                  icon="minus"
                  label={t('Zoom out')}
                  onClick={() => camera()?.zoomBy(1 / zoomStep)}
                />
                <IconButton
                  icon="fullscreen"
                  label={t('Show the whole forest')}
                  onClick={() => camera()?.fit()}
                />
              </div>
            </div>
            <ViewLegend bench={bench} />
            {tools.tool.value === 'select' ? <SelectionBar bench={bench} /> : <Caption bench={bench} />}
            {inScratch ? <ScratchBar bench={bench} /> : <PlaybackControls bench={bench} />}
          </div>
          <Drawers bench={bench} />
          {bench.dialog.value === 'paste' && <PasteDialog bench={bench} />}
        </div>
      </div>
    </div>
  );
}
