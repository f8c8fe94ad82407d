// What scripts/messages.ts makes of the files in client/locales.
declare module 'virtual:catalogues' {
  type Load = () => Promise<{ default: Record<string, unknown> }>;
  export const catalogues: Record<string, { game: Load; lab: Load }>;
}
