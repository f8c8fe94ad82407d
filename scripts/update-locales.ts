// `npm run locales [LANGUAGE...]`: brings each .po file in client/locales up to date with the
// source, and starts one for each language that is named. A translation whose English has gone is kept as obsolete.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import PO from 'pofile';
import { extractMessages, languagesIn, localesFolder } from './messages.ts';

const named = process.argv.slice(2);
const unknown = named.find((language) => !/^[a-z]{2,3}$/.test(language));
if (unknown) {
  console.error(`"${unknown}" is not a language code, such as es or fr.`);
  process.exit(1);
}

const messages = extractMessages();
mkdirSync(localesFolder, { recursive: true });
for (const language of new Set([...languagesIn(localesFolder), ...named])) {
  const file = join(localesFolder, `${language}.po`);
  const po = existsSync(file) ? PO.parse(readFileSync(file, 'utf8')) : new PO();
  const earlier = new Map(po.items.map((item) => [item.msgid, item]));
  const present = [...messages].map(([msgid, files]) =>
    Object.assign(earlier.get(msgid) ?? new PO.Item(), { msgid, references: [...files], obsolete: false }),
  );
  const gone = po.items.filter(({ msgid, msgstr }) => !messages.has(msgid) && msgstr[0]);
  po.headers = { ...po.headers, Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  po.items = [...present, ...gone.map((item) => Object.assign(item, { obsolete: true }))];
  writeFileSync(file, po.toString());
  console.log(
    `${language}: ${present.filter(({ msgstr }) => msgstr[0]).length} of ${present.length} translated`,
  );
}
