import type { BrowserContext } from '@playwright/test';

type Pattern = string | RegExp;

const matches = (text: string, pattern: Pattern): boolean =>
  typeof pattern === 'string' ? text.includes(pattern) : pattern.test(text);

/** Collects what no page may do: log an error or warning, throw, break its policy, contact a third party, or disable the focused control. */
export class PageProblems {
  private seen: string[] = [];
  private expected: Pattern[] = [];

  private constructor(private readonly context: BrowserContext) {}

  static async watch(context: BrowserContext, ownUrls: string[]): Promise<PageProblems> {
    const problems = new PageProblems(context);
    const ownOrigins = ownUrls.map((url) => new URL(url).origin);
    context.on('console', (message) => {
      const type = message.type();
      if (type === 'error' || type === 'warning')
        problems.seen.push(`console ${type}: ${message.text()} (${message.location().url})`);
    });
    // React reports a failed hydration this way too.
    context.on('weberror', (event) => problems.seen.push(`uncaught error: ${event.error().message}`));
    context.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith('http') && !ownOrigins.includes(url.origin))
        problems.seen.push(`third party: ${url.href}`);
    });
    // The console says nothing of a violation that a script catches.
    await context.addInitScript(() =>
      document.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
        console.error(`policy violation: ${violatedDirective} ${blockedURI}`),
      ),
    );
    // The browser drops that focus at its next frame, so what follows would depend on timing.
    await context.addInitScript(() =>
      new MutationObserver(() => {
        const focused = document.activeElement;
        if (focused?.matches(':disabled'))
          console.error(`disabled while it has focus, use aria-disabled: ${focused.textContent}`);
      }).observe(document, { subtree: true, attributeFilter: ['disabled'] }),
    );
    return problems;
  }

  /** Accepts the problems that match. A failed request reads "…status of 500 (…) (<address>)". */
  expect(...patterns: Pattern[]): void {
    this.expected.push(...patterns);
  }

  /** Accepts requests to these addresses from now on, and answers them with an empty page. */
  async expectThirdParty(address: RegExp): Promise<void> {
    const early = this.seen.filter((problem) => address.test(problem));
    if (early.length > 0) throw new Error(`Contacted before the visitor asked:\n${early.join('\n')}`);
    this.expect(address);
    await this.context.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  }

  /** Forgets what was seen and what was accepted, for the next test in the same tab. */
  reset(): void {
    this.seen = [];
    this.expected = [];
  }

  /** The unexpected problems since the last call. */
  take(): string[] {
    const unexpected = this.seen.filter((text) => !this.expected.some((pattern) => matches(text, pattern)));
    this.seen = [];
    return [...new Set(unexpected)];
  }
}
