// /learn: the tutorial on a page of its own, which ends in a first round against bots.
import { t } from '@deerwood/shared/i18n';
import { useLocation } from 'preact-iso';
import { useRoomOpener } from '../joining/room-opener';
import { Page, useTitle } from '../ui/page';
import { Panel } from '../ui/panel';
import { Tutorial } from './tutorial';
import styles from './tutorial.module.css';

export function LearnPage() {
  useTitle(t('How to play'));
  const { route } = useLocation();
  const { open, dialog } = useRoomOpener();
  return (
    <Page wide>
      <h1 class="visually-hidden">{t('How to play')}</h1>
      <Panel class={styles.card}>
        <Tutorial
          onSkip={() => route('/')}
          finish={{ label: t('Play now'), onClick: () => open({ mode: 'now' }) }}
        />
      </Panel>
      {dialog}
    </Page>
  );
}
