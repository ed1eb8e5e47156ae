import { chromium, type Browser } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { thriftyLaunchOptions } from '../support/browser.ts';

const FONT_CONFIG = join(__dirname, 'fonts.conf');
const isLinux = process.platform === 'linux';
const hasFixedFonts = isLinux && existsSync(/<dir>(.*)<\/dir>/.exec(readFileSync(FONT_CONFIG, 'utf8'))![1]!);

/** With these, a pixel depends neither on the screen and processor nor on what was painted before. */
const SAME_PIXELS = [
  '--disable-lcd-text',
  '--font-render-hinting=none',
  '--enable-font-subpixel-positioning',
  '--disable-gpu-rasterization',
  '--force-color-profile=srgb',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--disable-checker-imaging',
];

export function launchForScreenshots(): Promise<Browser> {
  const env = { ...process.env, ...(hasFixedFonts && { FONTCONFIG_FILE: FONT_CONFIG }) };
  return chromium.launch({ ...thriftyLaunchOptions(...SAME_PIXELS), env });
}

function systemName(): string {
  if (!isLinux || !existsSync('/etc/os-release')) return process.platform;
  const release = readFileSync('/etc/os-release', 'utf8');
  const read = (key: string): string => new RegExp(`^${key}="?([\\w.]+)`, 'm').exec(release)?.[1] ?? '';
  return `linux-${read('ID')}${read('VERSION_ID')}${hasFixedFonts ? '' : '-other-fonts'}`;
}

/** Such as `linux-debian12-x64-chromium156`. Pictures are comparable only within one platform. */
export function platformOf(browser: Browser): string {
  return `${systemName()}-${process.arch}-chromium${parseInt(browser.version())}`;
}
