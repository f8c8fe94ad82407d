// Adds the translations of the Lab and the lessons. The build makes each of their modules wait for this one.
import { catalogues } from 'virtual:catalogues';
import { locale, translations } from './language';

const loaded = await catalogues[locale]?.lab().catch(() => undefined);
Object.assign(translations, loaded?.default);
