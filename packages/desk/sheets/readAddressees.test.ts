/** @jest-environment node */
import fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import { readAddressees } from './readAddressees.ts';

const PEOPLE = [
  ['ana@example.org', 'Ana Muñoz'],
  ['luis@example.org', 'Luis Peña'],
];
const ADDRESSES = PEOPLE.map(([email]) => [email, null]);

async function peopleIn(given: string | Uint8Array): Promise<unknown> {
  const { people, leftOut, problem } = await readAddressees(given);
  return problem ?? (leftOut.length > 0 ? leftOut : people.map(({ email, name }) => [email, name]));
}

it.each([
  'Ana Muñoz, ana@example.org\nLuis Peña, luis@example.org',
  'ANA@example.org \tAna Muñoz\r\n\r\nmailto:luis@example.org\tLuis Peña\r\n',
  'Ana Muñoz <ana@example.org>; "Luis Peña" <luis@example.org>',
  '"Ana Muñoz" <ana@example.org>, "Luis Peña" <luis@example.org>',
  '17,Ana Muñoz,ana@example.org\n18,Luis Peña,luis@example.org',
  'Lista de correos\n\nNombre;Apellido;Área;Correo electrónico\nAna;Muñoz;Ventas;ana@example.org\n;;;\nLuis;Peña;Planta;luis@example.org',
  'Work e-mail|Employee\nana@example.org|Ana Muñoz\nWork e-mail|Employee\nluis@example.org|Luis Peña',
  'Empleado,Nombre completo,Correo del jefe,Correo\n17,Ana Muñoz,jefa@example.org,ana@example.org\n18,Luis Peña,jefa@example.org,luis@example.org',
])('reads two people with their names in %j', async (text) => {
  expect(await peopleIn(text)).toEqual(PEOPLE);
});

it.each([
  'ana@example.org, luis@example.org;',
  'ana@example.org luis@example.org',
  'Nombre,Apellido,Correo\n,Muñoz,ana@example.org\n,Peña,luis@example.org',
  'Correos del equipo\nCorreo\nana@example.org\nluis@example.org',
  'Ana,Ventas,ana@example.org\nLuis,Planta,luis@example.org',
])('reads two addresses and guesses no name in %j', async (text) => {
  expect(await peopleIn(text)).toEqual(ADDRESSES);
});

it('reads a file as Excel saves it, and passes over a workbook’s cover', async () => {
  const rows = [['Correo', 'Nombre'], ...PEOPLE];
  const text = rows.map((cells) => cells.join(';')).join('\r\n');
  expect(await peopleIn(Buffer.from(text, 'latin1'))).toEqual(PEOPLE);
  expect(await peopleIn(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toEqual(PEOPLE);
  const workbook = await writeXlsx({
    sheets: [
      { name: 'Portada', rows: [['Fin de año']] },
      { name: 'Equipo', rows },
    ],
  });
  expect(await peopleIn(workbook)).toEqual(PEOPLE);
  expect((await readAddressees(workbook)).worksheet).toBe('Equipo');
});

it('names each line that it leaves out, and never mails half of an address', async () => {
  const { people, leftOut } = await readAddressees(
    'ana.correo.mx\nana@example.org\nluis ruiz@example.org\nAna@Example.org\nrosa@example\nsin correo\neva@example.org, mario.example.org',
  );
  expect(people.map(({ email, name }) => [email, name])).toEqual([
    ['ana@example.org', null],
    ['eva@example.org', null],
  ]);
  expect(leftOut.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '1 invalid',
    '3 invalid',
    '4 repeated',
    '5 invalid',
    '6 invalid',
    '7 invalid',
  ]);
  expect(
    await peopleIn('Nombre,Correo\nAna,\nLuis,"a@example.org; b@example.org"\nPe\uFFFDa,c@example.org'),
  ).toEqual([
    { line: 2, reason: 'missing', text: 'Ana' },
    { line: 3, reason: 'invalid', text: 'a@example.org; b@example.org' },
    { line: 4, reason: 'badName', text: 'Pe\uFFFDa' },
  ]);
});

it.each([
  ['Nombre\nAna', 'noAddresses'],
  ['Correo personal,Correo del trabajo\na@example.org,b@example.org', 'manyColumns'],
  [Array.from({ length: 5001 }, (_, index) => `p${index}@example.org`).join('\n'), 'tooMany'],
])('says why it cannot read list %#', async (text, problem) => {
  expect(await peopleIn(text)).toBe(problem);
});

it('gives each address of any table once, with the name of its first row', async () => {
  const person = fc.tuple(
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom('Ana', 'Ruiz, Luis', "O'Neil", '花子'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(person, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      fc.boolean(),
      async (rows, separator, hasHeader) => {
        const lines = rows.map(([number, name]) => `"${name}"${separator}p${number}@example.org`);
        const firsts = rows.filter(
          ([number], index) => rows.findIndex(([other]) => other === number) === index,
        );
        const { people } = await readAddressees(
          [hasHeader ? `Name${separator}Email` : '', ...lines].join('\n'),
        );
        expect(people).toMatchObject(
          firsts.map(([number, name]) => ({ email: `p${number}@example.org`, name })),
        );
      },
    ),
    { seed: 14, numRuns: 50 },
  );
});
