import { TOKEN_PATTERN } from '@arbolitos/domain/donations/links.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { DEFAULT_LANGUAGE, LANGUAGES } from '@arbolitos/domain/language.ts';
import { NOTICE_VERSION_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { z } from 'zod';

/** A text field that passes the form's own check, and comes out cleaned. */
export function checked(
  check: (typed: string) => string | undefined,
  clean: (typed: string) => string = cleanLine,
): z.ZodType<string, string> {
  return z.string().transform((typed, context) => {
    const error = check(typed);
    if (error) context.addIssue({ code: 'custom', message: error });
    return clean(typed);
  });
}

export const languageField = z.enum(LANGUAGES).default(DEFAULT_LANGUAGE);

export const tokenField = z.string().regex(TOKEN_PATTERN);

export const noticeVersionField = checked((typed) =>
  cleanLine(typed).length > NOTICE_VERSION_MAX_LENGTH ? 'tooLong' : undefined,
).optional();
