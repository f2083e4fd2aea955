module.exports = {
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  setupFiles: ['<rootDir>/test/seedProperties.ts'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
};
