// The build puts this in the page's head. It chooses the theme and the language, and asks for that language's scripts.
{
  /** Reads what `storage.ts` has kept, which is with the tab if the browser's storage is full. */
  const chosen = (key: string) => {
    try {
      const item = `deerwood.${key}`;
      return JSON.parse(sessionStorage.getItem(item) ?? localStorage.getItem(item) ?? '').value;
    } catch {
      return undefined;
    }
  };
  const root = document.documentElement;
  root.dataset.theme =
    chosen('theme') ?? (matchMedia('(prefers-color-scheme: light)').matches ? 'daylight' : 'dusk');

  const scripts = JSON.parse(document.currentScript!.dataset.scripts!);
  const languageOf = (tag: string) => tag.split('-')[0];
  const preferred = navigator.languages.filter((tag) => /^[a-z]+(-[a-z\d]+)*$/i.test(tag));
  const owner = chosen('owners')?.[0]?.id;
  const language = [
    chosen(owner ? `${owner}:language` : 'language'),
    ...preferred.map(languageOf),
    'en',
  ].find((code) => scripts[code]);
  // The reader's own country, if the browser names one, decides how numbers and dates are written.
  root.lang = preferred.find((tag) => languageOf(tag) === language) ?? language;
  root.dataset.languages = Object.keys(scripts).join(' ');
  for (const href of scripts[language])
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));

  // A browser's first use of Intl takes a slow device a good part of a second. Just now it has nothing else to do.
  setTimeout(() => {
    new Intl.NumberFormat(root.lang).format(0);
    new Intl.PluralRules(root.lang).select(0);
  });
}
