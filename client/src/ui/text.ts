// The words of the shared parts.

export const text = {
  gameName: 'Deerwood',
  close: 'Close',
  cancel: 'Cancel',
  keys: 'Keys',
  shortcuts: { label: 'Use single-key shortcuts' },
  copied: 'Copied.',
  notCopied: 'This browser would not copy it. Select it and copy it yourself.',
  cell: (x: number, y: number, about: string) => `Row ${y + 1}, column ${x + 1}: ${about}`,
  switchTo: { dusk: 'Switch to dusk', daylight: 'Switch to daylight' },
  loading: 'Fetching some deer…',
  slow: 'This is taking longer than usual. Check your connection: we are still trying.',
  notFound: {
    title: 'There is nothing here',
    says: 'This path leads nowhere. Check the address, or start again.',
  },
  broken: {
    title: 'This page did not load',
    says: 'The connection may have dropped. If you were in a room, your seat is kept.',
    reload: 'Try again',
    part: 'This part did not load. Refresh the page when you are online.',
  },
  toStart: 'Back to the start',
};
