// The opening screen.
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { CodeForm } from '../joining/code-form';
import { useRoomOpener } from '../joining/room-opener';
import { RuleCards } from '../rules/rule-cards';
import { recentRoom } from '../sync/last-room';
import { text as tutorialText } from '../tutorial/text';
import { Button } from '../ui/button';
import { Deer } from '../ui/logo';
import { Page, useTitle } from '../ui/page';
import { text as kit } from '../ui/text';
import styles from './home.module.css';
import { text } from './text';

export function HomePage() {
  useTitle();
  const recent = recentRoom();
  const { open, busy, dialog } = useRoomOpener();
  return (
    <Page wide>
      <div class={styles.hero}>
        <div class={styles.name}>
          <Deer size="1.5em" />
          <h1>{kit.gameName}</h1>
          <p>{text.tagline}</p>
        </div>
        <div class={styles.ways} aria-busy={busy}>
          <Button
            kind="primary"
            size="large"
            icon="play"
            class={styles.whole}
            onClick={() => open({ mode: 'now' })}
          >
            {text.playNow}
          </Button>
          {recent && (
            <Button class={styles.whole} icon="back" href={recent.path}>
              {text.backTo(formatCode(recent.code))}
            </Button>
          )}
          <Button class={styles.whole} icon="help" href="/learn">
            {tutorialText.offer}
          </Button>
          <Button class={styles.whole} icon="people" onClick={() => open({ mode: 'friends' })}>
            {text.friends}
          </Button>
          <Button onClick={() => open({ mode: 'class' })}>{text.host}</Button>
          <Button href="/lab">{text.lab}</Button>
          <CodeForm />
        </div>
      </div>
      <section class={styles.rules}>
        <h2>{text.rulesTitle}</h2>
        <p>{text.rulesIntro}</p>
        <RuleCards />
      </section>
      <p class={styles.aside}>
        <Button kind="bare" href="/replay">
          {text.openReplay}
        </Button>
        <Button kind="bare" href="/licences.txt" target="_blank">
          {text.licences}
        </Button>
      </p>
      {dialog}
    </Page>
  );
}
