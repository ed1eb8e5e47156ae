export const WIDGET: Record<string, string> = {
  'Diez millones de árboles para devolverle el agua y la sombra a toda la sierra':
    'Ten million trees to bring the water and the shade back to the whole mountain',
};
