// Puts on the theme that src/ui/theme.tsx has stored, long before the page's large script arrives.
// It is a file of its own because the content security policy allows no script within the page.
try {
  document.documentElement.dataset.theme ??= JSON.parse(localStorage.getItem('deerwood.theme')).value;
} catch {
  // Nothing is stored, or storage is blocked: dusk it is.
}
