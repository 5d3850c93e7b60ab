import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findProgram } from './programs.js';

/**
 * Starts Chromium for a suite. Returns a function that opens a page of a workspace with a visitor's cookies, or none.
 * A script error, a breach of the content policy or a request to another origin fails the test.
 */
export function useSite() {
  let browser = null;
  let faults = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findProgram('chromium'), args: ['--disable-quic'] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open({ url }, path, visitor, { otherOrigin = url, ...options } = {}) {
    const context = await browser.newContext({ baseURL: url, ...options });
    context.setDefaultTimeout(90_000);
    await context.addCookies([...(visitor?.cookies ?? [])].map(([name, value]) => ({ name, value, url })));
    const page = await context.newPage();
    const isOurs = (address) => [url, otherOrigin, 'data:', 'blob:'].some((start) => address.startsWith(start));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => !isOurs(request.url()) && faults.push(request.url()));
    await page.goto(path);
    return page;
  };
}
