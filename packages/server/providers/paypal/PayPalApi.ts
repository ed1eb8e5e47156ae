import { z } from 'zod';
import { ATTEMPT_TIMEOUT_MS } from '../deadline.ts';

const RETRY_DELAY_MS = 300;
const TOKEN_MARGIN_SECONDS = 60;

const tokenAnswer = z.object({ access_token: z.string(), expires_in: z.number() });
const errorAnswer = z.object({ details: z.array(z.object({ issue: z.string() })) });

export class PayPalError extends Error {
  constructor(
    path: string,
    readonly status: number,
    readonly issue: string | undefined,
  ) {
    super(`PayPal answered ${status} to ${path}${issue ? `: ${issue}` : ''}`);
  }
}

/** For `.catch`: turns "no such thing" into null. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof PayPalError && error.status === 404) return null;
  throw error;
}

/** Sends a request twice if need be, so every POST must be safe to repeat. */
async function send(url: string, init: RequestInit): Promise<unknown> {
  const attempt = async (): Promise<unknown> => {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(ATTEMPT_TIMEOUT_MS) });
    const body: unknown = await response.json().catch(() => undefined);
    if (response.ok) return body;
    throw new PayPalError(
      new URL(url).pathname,
      response.status,
      errorAnswer.safeParse(body).data?.details[0]?.issue,
    );
  };
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof PayPalError && error.status < 500 && error.status !== 429) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
    return attempt();
  }
}

export class PayPalApi {
  private readonly apiUrl: string;
  private readonly credentials: string;
  private token: { value: string; expiresAt: number } | undefined;

  constructor(apiUrl: string, clientId: string, clientSecret: string) {
    this.apiUrl = apiUrl;
    this.credentials = btoa(`${clientId}:${clientSecret}`);
  }

  async get<Answer>(path: string, schema: z.ZodType<Answer>): Promise<Answer> {
    return schema.parse(await this.call(path, { method: 'GET' }));
  }

  /** A `body` that is a string is sent as it is. */
  post(path: string, body: object | string, requestId?: string): Promise<unknown> {
    return this.call(path, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        'content-type': 'application/json',
        ...(requestId && { 'paypal-request-id': requestId, prefer: 'return=representation' }),
      },
    });
  }

  private async call(
    path: string,
    init: RequestInit & { headers?: Record<string, string> },
  ): Promise<unknown> {
    const attempt = async (): Promise<unknown> => {
      const authorization = `Bearer ${await this.accessToken()}`;
      return send(this.apiUrl + path, { ...init, headers: { ...init.headers, authorization } });
    };
    return attempt().catch((error: unknown) => {
      // A token can be revoked before its time.
      if (!(error instanceof PayPalError && error.status === 401 && this.token)) throw error;
      this.token = undefined;
      return attempt();
    });
  }

  private async accessToken(): Promise<string> {
    if (!this.token || this.token.expiresAt < Date.now()) {
      const answer = await send(`${this.apiUrl}/v1/oauth2/token`, {
        method: 'POST',
        headers: { authorization: `Basic ${this.credentials}` },
        body: new URLSearchParams({ grant_type: 'client_credentials' }),
      });
      const { access_token, expires_in } = tokenAnswer.parse(answer);
      this.token = {
        value: access_token,
        expiresAt: Date.now() + (expires_in - TOKEN_MARGIN_SECONDS) * 1000,
      };
    }
    return this.token.value;
  }
}
