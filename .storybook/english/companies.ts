/** Companies' enquiries and mailed gift codes. */
export const COMPANIES: Record<string, string> = {
  'Somos 80 personas y queremos un bosque para el aniversario de la empresa.':
    'There are 80 of us, and we would like a forest for the company’s anniversary.',
  'Gracias por un año más con nosotros.': 'Thank you for another year with us.',
};
