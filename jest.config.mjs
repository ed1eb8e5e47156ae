import { FROZEN } from './scripts/lib/content.mjs';

const shared = {
  transform: {
    '\\.(m?js|tsx?)$': ['@swc/jest', { jsc: { transform: { react: { runtime: 'automatic' } } } }],
  },
  // These are published as ES modules only, so they are compiled along with our code.
  transformIgnorePatterns: [
    '/node_modules/(?!(swiper|hucre|@exodus|d3-|internmap|mdast-|micromark|unist-|decode-named-|character-entities|devlop|ccount|markdown-table|longest-streak|zwitch|escape-string-regexp))',
  ],
  modulePathIgnorePatterns: ['<rootDir>/(\\.cache|\\.build|public|dist)/'],
  moduleNameMapper: { '^@arbolitos/content-loader/generated/(.*)': `${FROZEN.env.GENERATED_DIR}/$1` },
  restoreMocks: true,
  // In Jest's sandbox every look-up of a global is slow, which maps and colours feel most.
  sandboxInjectedGlobals: ['Math'],
};

export default {
  globalSetup: './scripts/testing/prepareFrozen.mjs',
  projects: [
    {
      ...shared,
      displayName: 'rules',
      testMatch: ['<rootDir>/{packages,site,scripts}/**/*.test.ts'],
    },
    {
      ...shared,
      displayName: 'components',
      testEnvironment: 'jsdom',
      testMatch: ['<rootDir>/{packages,site}/**/*.test.tsx'],
      setupFilesAfterEnv: ['<rootDir>/packages/ui/testing/setup.ts'],
    },
  ],
};
