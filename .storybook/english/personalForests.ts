export const PERSONAL_FORESTS: Record<string, string> = {
  'En memoria de la abuela Chela': 'In memory of Grandma Chela',
};
