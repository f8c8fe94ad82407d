// The bar at the top of every page of the Lab, and the warning under it when work is not being saved.

import { unsavedKeys } from '../browser/storage';
import { Logo } from '../ui/logo';
import { ThemeButton } from '../ui/theme';
import styles from './lab-nav.module.css';
import { text } from './text';

const paths = { bench: '/lab', lessons: '/lab/lessons', experiments: '/lab/experiments' };
type Part = keyof typeof paths;

export function LabNav({ current }: { current: Part }) {
  return (
    <>
      <header class={styles.bar}>
        <span class={styles.narrow}>
          <Logo href="/" compact />
        </span>
        <span class={styles.wide}>
          <Logo href="/" />
        </span>
        <nav aria-label={text.lab}>
          {(Object.keys(paths) as Part[]).map((part) => (
            <a key={part} href={paths[part]} aria-current={part === current ? 'page' : undefined}>
              {text.parts[part]}
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <StorageWarning />
    </>
  );
}

export function StorageWarning() {
  if (unsavedKeys.value.length === 0) return null;
  return (
    <p role="alert" class={styles.warning}>
      {text.notKept}
    </p>
  );
}
