/** What staff and donors would have typed, as the desk, the documents and the tree pages show it. */
export const RECORDS: Record<string, string> = {
  // Species, spots and trees
  Pino: 'Pine',
  'Pino lacio': 'Smooth-bark Mexican pine',
  'Pino lacio (Pinus pseudostrobus)': 'Smooth-bark Mexican pine (Pinus pseudostrobus)',
  'Pino michoacano': 'Michoacán pine',
  Encino: 'Oak',
  ' blanco': ' (white)',
  Oyamel: 'Sacred fir',
  'Palma de cera': 'Wax palm',
  'Ladera norte': 'North slope',
  'La cañada': 'The ravine',
  'Ojo de agua': 'The spring',
  'El primer árbol de Emilia': 'Emilia’s first tree',
  'El ahuehuete de toda la familia': 'The whole family’s old cypress',
  Ahuehuetedetodalafamilia: 'Thewholefamilysoldcypress',
  'El más grande del bosque': 'The tallest in the forest',

  // Donors and messages
  'Familia Ñúñez': 'The Ñúñez family',
  'Familia Ortega': 'The Ortega family',
  'Panadería de Ejemplo': 'Example Bakery',
  'Fin de año, Panadería de Ejemplo': 'Year’s end, Example Bakery',
  'Para mi abuela, que me enseñó a sembrar': 'For my grandmother, who taught me to sow',
  'Las alumnas y los alumnos de sexto grado de la Escuela Primaria Rural Federal Niños Héroes de Santa Rita Tlahuapan':
    'The girls and boys of the sixth grade at the Niños Héroes Federal Rural Primary School in Santa Rita Tlahuapan',
  'Buenos días.\n\nSoy maestra de sexto grado. ¿Podemos ir con el grupo a una plantación en julio?':
    'Good morning.\n\nI teach sixth grade. Could I bring my class to a planting in July?',
  'Queremos plantar con nuestra escuela.': 'We want to plant with our school.',
  'Este año las lluvias llegaron a tiempo, y la ladera ya se ve verde desde el pueblo.':
    'This year the rains came on time, and the hillside already looks green from the village.',

  // Articles and reports
  'Llegaron las lluvias': 'The rains are here',
  'llegaron-las-lluvias': 'the-rains-are-here',
  'Empieza la temporada de plantar': 'The planting season begins',
  'Con la primera lluvia, el vivero se vacía.': 'With the first rain, the nursery empties.',
  'Con la primera lluvia, el vivero **se vacía**.\n\n## Qué llevar\n\n- Botas\n- Sombrero':
    'With the first rain, the nursery **empties**.\n\n## What to bring\n\n- Boots\n- A hat',
  'Equipo de campo': 'Field team',
  lluvias: 'rains',
  'Informe anual 2024': 'Annual report 2024',
  'informe.pdf': 'annual-report.pdf',
  'factura.pdf': 'invoice-1.pdf',
  'factura.xml': 'invoice-1.xml',
  'Informe de plantación 2025': 'Planting report 2025',
  'Estados financieros 2024': 'Financial statements 2024',

  // Spreadsheets
  Fecha: 'Date',
  Nombre: 'First name',
  Apellido: 'Last name',
  Monto: 'Amount',
  Estado: 'Status',
  Pagado: 'Paid',
  Reembolsado: 'Refunded',
  Observaciones: 'Remarks',
  Notas: 'Notes',
  'Pidió que le llamáramos después de la temporada de lluvias': 'Asked us to call after the rainy season',
  Boda: 'Wedding',
  Vivo: 'Alive',
  Seco: 'Dry',
  Enfermo: 'Sick',

  // The desk's kit
  'Reenviar recibo': 'Resend receipt',
  Registrar: 'Record',
  Lugares: 'Places',
  'Plantación 13': 'Planting 13',
  'Falta avisar': 'Donors not yet told',
  'Dos árboles en Patamban.': 'Two trees in Patamban.',
};
