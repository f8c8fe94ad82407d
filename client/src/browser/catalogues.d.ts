// What scripts/messages.ts makes of the files in client/locales.
declare module 'virtual:catalogues' {
  export const catalogues: Record<string, () => Promise<{ default: Record<string, unknown> }>>;
}
