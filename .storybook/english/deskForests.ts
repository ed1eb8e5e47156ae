/** The forests of the desk's stories. */
export const DESK_FORESTS: Record<string, string> = {
  'Este diez de mayo, regálale un árbol que crezca con ella.':
    'This Mother’s Day, give her a tree that grows with her.',
  'Un árbol por cada persona que trabaja con nosotros.': 'A tree for each person who works with us.',
  'Los treinta de Lucía': 'Lucía turns thirty',
  'Este año no quiero regalos. Quiero treinta árboles.': 'I want no presents this year. I want thirty trees.',
  'los-treinta-de-lucia': 'lucia-turns-thirty',
  'panaderia-de-ejemplo': 'example-bakery',
};
