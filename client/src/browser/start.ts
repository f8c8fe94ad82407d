// The build puts this at the page's end, where it waits for the styles. It runs the scripts that `boot.ts` chose.
for (const words of document.querySelectorAll<HTMLElement>('#app [lang]'))
  if (words.lang !== document.documentElement.lang.split('-')[0]) words.remove();
for (const { href } of document.querySelectorAll<HTMLLinkElement>('link[rel=modulepreload]'))
  document.head.append(Object.assign(document.createElement('script'), { type: 'module', src: href }));
