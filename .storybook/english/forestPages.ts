/** The sample forests of packages/ui/storybook/forestFixtures.ts. */
export const FOREST_PAGES: Record<string, string> = {
  'Un bosque para mamá': 'A forest for Mum',
  'Este año, regálale algo que siga creciendo. Cada árbol se planta con la comunidad que lo va a cuidar.\n\nQueremos llegar a mil antes de las primeras lluvias.':
    'This year, give her something that keeps growing. Each tree is planted with the community that will look after it.\n\nWe want to reach a thousand before the first rains.',
  'El bosque de Textiles Urdal': 'The Textiles Urdal forest',
  'Plantamos un árbol por cada persona de nuestro equipo, y otro por cada año que lleva con nosotros.':
    'We plant a tree for each person on our team, and another for each year that they have been with us.',
  'Los 30 de Ana': 'Ana turns 30',
  'Este año no quiero regalos: quiero treinta árboles.': 'No presents this year: I would like thirty trees.',
  'En memoria de don Aurelio': 'In memory of Aurelio',
  'Le gustaba caminar entre pinos. En lugar de flores, te pedimos un árbol.':
    'He loved to walk among pines. In place of flowers, we ask you for a tree.',
};
