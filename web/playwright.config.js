import { execSync } from 'node:child_process';

export default {
  testDir: 'test',
  outputDir: '../build/playwright',
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? String(execSync('command -v chromium')).trim(),
      args: ['--disable-gpu'],
    },
  },
};
