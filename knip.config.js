// What knip needs to be told in order to find dead files, exports and packages.
export default {
  // Each workspace exports all its files to the others, which would make every export count as used.
  includeEntryExports: true,
  // Browsers get this file as `#simd`, and knip follows only Node's choice.
  ignoreIssues: {
    'client/src/browser/language.ts': ['exports'],
    'shared/src/life/simd/absent.ts': ['exports'],
    'shared/src/patterns/decoder.d.ts': ['exports'],
  },
  compilers: {
    /** @param {string} text */
    css: (text) => [...text.matchAll(/@import ("[^"]+")/g)].map(([, path]) => `import ${path};`).join('\n'),
  },
  workspaces: {
    '.': {
      // scripts/run.js starts the first by its path, and the built command imports the second.
      ignoreDependencies: ['turbo', 'libsql'],
    },
    client: {
      entry: ['src/ui/before-script.css', 'src/browser/{language.ts,boot.ts,start.ts}'],
    },
    tests: {
      // The benchmarks are imported by name as they are asked for.
      includeEntryExports: false,
      // Its script is read as text, to be run in a page.
      ignoreDependencies: ['axe-core'],
      ignoreBinaries: ['openssl'],
      entry: [
        '*/run.ts',
        'bench/*.bench.ts',
        'bench/paint-page.ts',
        'support/{board-page,engine-site/page}.ts',
        'bench/load/bare-server.js',
        'fixtures/*/bot.mjs',
        'pictures/*.ts',
        'storage/make-fixture.ts',
      ],
    },
  },
};
