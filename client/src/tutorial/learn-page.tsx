// /learn: the tutorial on a page of its own, which ends in a first round against bots.

import { t } from '@deerwood/shared/i18n';
import { hasServer, useGoTo } from '../browser/site';
import { useRoomOpener } from '../joining/room-opener';
import { Page, useTitle } from '../ui/page';
import { Panel } from '../ui/panel';
import { Tutorial } from './tutorial';
import styles from './tutorial.module.css';

export function LearnPage() {
  useTitle(t('How to play'));
  const goTo = useGoTo();
  const { open, dialog } = useRoomOpener();
  return (
    <Page wide>
      <h1 class="visually-hidden">{t('How to play')}</h1>
      <Panel class={styles.card}>
        <Tutorial
          onSkip={() => goTo('/')}
          finish={
            hasServer
              ? { label: t('Play now'), onClick: () => open({ mode: 'now' }) }
              : { label: t('The trail'), onClick: () => goTo('/trail') }
          }
        />
      </Panel>
      {dialog}
    </Page>
  );
}
