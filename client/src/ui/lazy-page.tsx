// What stands in for a page while its code is on the way, or if it does not come.
import { t } from '@deerwood/shared/i18n';
import type { ComponentType } from 'preact';
import { Broken } from './error-pages';
import { useImport } from './lazy';
import { Page } from './page';

export const pageOnDemand =
  <Props extends object>(load: () => Promise<ComponentType<Props>>) =>
  (props: Props) => {
    const Loaded = useImport(load);
    if (!Loaded) return <Page busy title={t('Fetching some deer…')} />;
    return Loaded === 'failed' ? <Broken /> : <Loaded {...props} />;
  };
