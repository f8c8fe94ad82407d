// /learn: the tutorial on a page of its own, which ends in a first round against bots.
import { useLocation } from 'preact-iso';
import { useRoomOpener } from '../joining/room-opener';
import { Page, useTitle } from '../ui/page';
import { Panel } from '../ui/panel';
import { text } from './text';
import { Tutorial } from './tutorial';
import styles from './tutorial.module.css';

export function LearnPage() {
  useTitle(text.title);
  const { route } = useLocation();
  const { open, dialog } = useRoomOpener();
  return (
    <Page wide>
      <h1 class="visually-hidden">{text.title}</h1>
      <Panel class={styles.card}>
        <Tutorial
          onSkip={() => route('/')}
          finish={{ label: text.playNow, onClick: () => open({ mode: 'now' }) }}
        />
      </Panel>
      {dialog}
    </Page>
  );
}
