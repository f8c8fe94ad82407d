// Puts on the theme that src/ui/theme.tsx has stored, long before the page's large script arrives, and warms up.
// It is a file of its own because the content security policy allows no script within the page.
try {
  document.documentElement.dataset.theme ??= JSON.parse(localStorage.getItem('deerwood.theme')).value;
} catch {
  // Nothing is stored, or storage is blocked: dusk it is.
}

// A browser's first use of Intl takes a slow device a good part of a second. Just now it has nothing else to do.
setTimeout(() => {
  new Intl.NumberFormat('en-GB').format(0);
  new Intl.PluralRules('en-GB').select(0);
});
