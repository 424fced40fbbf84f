import { execSync } from 'node:child_process';

export default {
  testDir: 'test',
  outputDir: '../build/playwright',
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  // Far more than is needed, for a busy machine.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    // Drawing without a GPU is much of the time, and this is still the desktop's layout.
    viewport: { width: 920, height: 600 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? String(execSync('command -v chromium')).trim(),
      args: ['--disable-gpu'],
    },
  },
};
