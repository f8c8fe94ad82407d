// What stands in for a page, or a part of one, while its code is on the way or if it does not come.
import { t } from '@deerwood/shared/i18n';
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Broken } from './error-pages';
import { Page } from './page';

export const pageOnDemand =
  <Props extends object>(load: () => Promise<ComponentType<Props>>) =>
  (props: Props) => {
    const Loaded = useImport(load);
    if (!Loaded) return <Page busy title={t('Fetching some deer…')} />;
    return Loaded === 'failed' ? <Broken /> : <Loaded {...props} />;
  };

export function AbsentPart({ failed }: { failed: boolean }) {
  return (
    <p role="status">
      {failed ? t('This part did not load. Refresh the page when you are online.') : t('Fetching some deer…')}
    </p>
  );
}

const fetched = new WeakMap<() => Promise<object>, object>();

/** Undefined until it has come. Given the very same `load` as before, it has come from the first render. */
export function useImport<Code extends object>(load: () => Promise<Code>): Code | 'failed' | undefined {
  const [state, setState] = useState(() => fetched.get(load) as Code | 'failed' | undefined);
  useEffect(() => {
    function keep(code: Code): void {
      fetched.set(load, code);
      // It may be a component, which the setter would otherwise call.
      setState(() => code);
    }
    load().then(keep, () => setState('failed'));
  }, []);
  return state;
}
