/** The examples of a present, on its pages and in its e-mails. */
export const PRESENTS: Record<string, string> = {
  'Feliz cumpleaños. Que crezcan tanto como tú.': 'Happy birthday. May they grow as much as you have.',
};
