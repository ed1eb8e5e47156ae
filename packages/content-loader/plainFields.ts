import { z } from 'zod';

const YES = ['true', 'yes', 'sí', 'si'];
const NO = ['false', 'no'];

export const fold = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').toLowerCase();

/** Inside a transform: reads the value as the field that suits it. A union would lose that field's advice. */
export function readAs<Value>(field: z.ZodType<Value>, value: unknown, context: z.RefinementCtx): Value {
  const result = field.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  context.issues.push(...(result.error.issues as z.core.$ZodRawIssue[]));
  return z.NEVER;
}

/** A group of fields. One that it does not know is an error, since it is usually a typo. */
function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const fields = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: ({ code, input }) => {
      if (code === 'unrecognized_keys')
        return `This field is unknown. Check its spelling against: ${fields}.`;
      return input === undefined ? undefined : `Write these fields below it, indented: ${fields}.`;
    },
  });
}

function list<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).min(1, 'The list needs at least one item.');
}

const plain = z.string().transform((text) => text.replace(/[ \t\n]+/g, ' ').trim());

const matching = (pattern: RegExp, advice: string): z.ZodType<string> =>
  plain.refine((text) => pattern.test(text), advice);

/** Letter case and accents do not matter: `México` is `MÉXICO`. */
function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice> {
  return plain.transform((text, context) => {
    const choice = choices.find((candidate) => fold(candidate) === fold(text));
    if (choice === undefined) context.addIssue(`"${text}" is not one of: ${choices.join(', ')}.`);
    return choice ?? z.NEVER;
  });
}

function decimal(min: number, max: number): z.ZodType<number> {
  return plain
    .transform((text) => text.replace('−', '-').replace(',', '.'))
    .refine(
      (text) => /^[+-]?\d+(\.\d+)?$/.test(text) && Number(text) >= min && Number(text) <= max,
      `Write a number from ${min} to ${max}.`,
    )
    .transform(Number);
}

const isWebAddress = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

/** Fields that are written once, for both languages. */
export const plainFields = {
  object,
  list,
  oneOf,
  decimal,
  matching,
  plain,
  yesNo: plain
    .transform((text) => text.toLowerCase())
    .refine((text) => [...YES, ...NO].includes(text), 'Write true or false.')
    .transform((text) => YES.includes(text)),
  wholeNumber: matching(/^\d{1,15}$/, 'Write a whole number, in digits only.').transform(Number),
  day: plain.pipe(z.iso.date('Write a real date as year-month-day, like 2025-08-30.')),
  url: plain.refine(isWebAddress, 'Write a whole web address, starting with https://.'),
  email: plain.pipe(z.email('Write one e-mail address, like hola@example.org.')),
  phone: matching(
    /^\+[1-9](?:[ ().-]*\d){7,14}$/,
    'Write the number with "+" and its country code, like +52 55 0000 0000.',
  ),
};
