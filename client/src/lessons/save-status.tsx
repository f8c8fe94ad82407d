// The bar above a student's work for a class: who they are, and whether their teacher has their answers.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { wordsFor } from '../sync/refusal-text';
import { LanguageButton } from '../ui/language-button';
import { ThemeButton } from '../ui/theme';
import type { AnswerOutbox } from './answer-outbox';
import styles from './lesson.module.css';

const statusWords = {
  saved: t('Your teacher has your answers.'),
  saving: t('Saving…'),
  offline: t('Kept here until you are online.'),
  refused: t('Not sent.'),
};

interface SaveBarProps {
  outbox: Pick<AnswerOutbox, 'status' | 'refusal'>;
  name: string | undefined;
  start: ComponentChildren;
  children?: ComponentChildren;
}

export function SaveBar({ outbox, name, start, children }: SaveBarProps) {
  const status = outbox.status.value;
  return (
    <header class={styles.classBar}>
      {start}
      <div>
        <b>
          <bdi translate={false}>{name}</bdi>
        </b>
        <small>{statusWords[status]}</small>
      </div>
      {children}
      <LanguageButton />
      <ThemeButton />
      {status === 'refused' && (
        <p role="alert">
          {wordsFor(outbox.refusal.value!)}{' '}
          {t('Your newest answers are kept on this device: tell your teacher.')}
        </p>
      )}
    </header>
  );
}
