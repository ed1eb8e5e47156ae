import type { SqlArguments, SqlFunction } from '@arbolitos/domain/database.ts';
import type { Dependencies } from '../core/dependencies.ts';
import { HttpError } from '../core/http.ts';
import { parseJsonOrNothing } from '../core/parseJson.ts';

export interface CheckedFile {
  bucket: string;
  path: string;
  contentType: string;
  bytes: Uint8Array;
}

/** A file's name is never reused, so it can be cached for good. */
const A_YEAR_IN_SECONDS = '31536000';

/** Stores with the secret key, but calls SQL as the member, so that the database decides and audits. */
export class StaffCaller {
  private readonly headers: Headers;
  private readonly database: Dependencies['database'];

  constructor({ headers }: Request, { database }: Dependencies) {
    this.headers = headers;
    this.database = database;
  }

  /** The answer goes on unread to the desk, which parses it. */
  async call<Name extends SqlFunction>(name: Name, args: SqlArguments<Name>): Promise<unknown> {
    const [apikey, authorization] = [this.headers.get('apikey'), this.headers.get('Authorization')];
    if (!apikey || !authorization) throw new HttpError(401, 'session_expired');
    const { data, error, status } = await this.database
      .rpc(name, args)
      .setHeader('apikey', apikey)
      .setHeader('Authorization', authorization);
    if (!error) return data;
    if (/^PT4/.test(error.code))
      throw new HttpError(status, error.message, Object(parseJsonOrNothing(error.details)));
    if (status === 401 || status === 403) throw new HttpError(401, 'session_expired');
    // PostgreSQL's classes for a malformed value and a broken constraint.
    if (/^2[23]/.test(error.code)) throw new HttpError(400, 'invalid');
    throw new Error(`${name} failed: ${error.code} ${error.message}`);
  }

  private async store({ bucket, path, contentType, bytes }: CheckedFile): Promise<void> {
    const files = this.database.storage.from(bucket);
    const { error } = await files.upload(path, bytes, { contentType, cacheControl: A_YEAR_IN_SECONDS });
    if (error) throw new Error(`Storing a file in ${bucket} failed: ${error.message}`);
  }

  /** After a refusal the files are removed. After a fault they stay, since the call may have gone through. */
  async storeAndCall<Name extends SqlFunction>(
    files: CheckedFile[],
    name: Name,
    args: SqlArguments<Name>,
  ): Promise<unknown> {
    for (const file of files) await this.store(file);
    try {
      return await this.call(name, args);
    } catch (error) {
      if (error instanceof HttpError) {
        for (const { bucket, path } of files) await this.database.storage.from(bucket).remove([path]);
      }
      throw error;
    }
  }
}
