module.exports = {
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  maxWorkers: '100%',
  setupFiles: ['<rootDir>/test/seedProperties.ts'],
  // Each lookup of a global is slow inside jest's sandbox, and the rules make millions of these two.
  sandboxInjectedGlobals: ['Math', 'Infinity'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
};
