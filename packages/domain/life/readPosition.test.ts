import fc from 'fast-check';
import { formatPosition } from './formatPosition.ts';
import { distanceMetres, readPosition } from './readPosition.ts';

const PROJECT = { latitude: 19.331, longitude: -98.582 };
const POINT = { latitude: 19.3312, longitude: -98.5871 };

test.each([
  '19.3312, -98.5871',
  ' (19.3312,-98.5871) ',
  '19.3312\t−98.5871',
  '19,3312, -98,5871',
  '19,3312,-98,5871',
  '19,3312; -98,5871',
  '19,3312 -98,5871',
  '19.3312° N, 98.5871° O',
  '98.5871 W 19.3312 N',
  '19.3312N98.5871W',
  'Lat: 19.3312 Long: -98.5871',
  'longitud -98.5871, latitud 19.3312',
  `19°19'52.32"N 98°35'13.56"O`,
  '19º 19’ 52,32” Norte, 98º 35’ 13,56” Oeste',
  `19°19′52.32″, -98°35´13.56''`,
  '19 19 52.32 N 98 35 13.56 W',
  `N19°19.872' W098°35.226'`,
  'https://www.google.com/maps/@19.3312,-98.5871,17z',
  'https://www.google.com/maps/place/Paraje/@19.4,-98.6,12z/data=!3m1!4b1!8m2!3d19.3312!4d-98.5871?entry=ttu',
  `https://www.google.com/maps/place/19%C2%B019'52.32%22N+98%C2%B035'13.56%22W/@19.4,-98.6,12z`,
  'https://www.google.com/maps/search/?api=1&query=19.3312%2C-98.5871',
  'Aquí: maps.google.com/?q=19.3312,-98.5871',
  'https://maps.apple.com/?ll=19.3312,-98.5871&q=Marcador',
  'https://maps.apple.com/place?coordinate=19.3312%2C-98.5871&name=Paraje',
  'https://www.openstreetmap.org/#map=17/19.3312/-98.5871',
  'https://www.openstreetmap.org/?mlat=19.3312&mlon=-98.5871#map=12/19.4/-98.6',
  'geo:19.3312,-98.5871,2600;u=12',
  'geo:0,0?q=19.3312,-98.5871(Paraje)',
])('reads %s', (text) => expect(readPosition(text, PROJECT)).toEqual({ value: POINT }));

test.each([
  ['-98.5871, 19.3312', 'far_from_project'],
  ['19.3312, 98.5871', 'far_from_project'],
  ['0, 0', 'far_from_project'],
  ['https://maps.app.goo.gl/Xy12AbCd', 'link_without_position'],
  ['https://www.google.com/maps/search/100%+bosque', 'link_without_position'],
  ['', 'invalid_position'],
  ['19,3312', 'invalid_position'],
  ['19,33', 'invalid_position'],
  ['193.312, -985.871', 'invalid_position'],
  [`19°61'N 98°35'W`, 'invalid_position'],
  ['19.3312 N, 18.5871 S', 'invalid_position'],
  ['19.3312, -98.5871 E', 'invalid_position'],
  ['14Q 543366 2137530', 'invalid_position'],
])('refuses %j as %s', (text, problem) => expect(readPosition(text, PROJECT)).toEqual({ problem }));

test('with no project, takes any place on Earth but 0, 0', () => {
  expect(readPosition('4.638, 75.57')).toEqual({ value: { latitude: 4.638, longitude: 75.57 } });
  expect(readPosition('0,0')).toEqual({ problem: 'far_from_project' });
  expect(readPosition('-98.5871, 19.3312')).toEqual({ problem: 'far_from_project' });
});

test('measures a degree of latitude as 111 km, and one of longitude at 60° as half of that', () => {
  const from = { latitude: 60, longitude: 10 };
  expect(distanceMetres(from, { ...from, latitude: 61 })).toBeCloseTo(111_195, -1);
  expect(distanceMetres(from, { ...from, longitude: 11 })).toBeCloseTo(55_597, -1);
});

test('reads any point back, however it is written', () => {
  const degrees = (most: number): fc.Arbitrary<number> =>
    fc.integer({ min: -most * 1e6, max: most * 1e6 }).map((millionths) => millionths / 1e6 || 1);
  const sexagesimal = (value: number, sides: string): string => {
    const seconds = Math.round(Math.abs(value) * 1e6) * 36;
    const [whole, minutes] = [Math.floor(seconds / 36e6), Math.floor(seconds / 6e5) % 60];
    return `${whole}°${minutes}'${((seconds % 6e5) / 1e4).toFixed(4)}"${sides.charAt(Number(value < 0))}`;
  };
  const isReadBack = fc.property(degrees(90), degrees(180), (latitude, longitude) => {
    const value = { latitude, longitude };
    for (const text of [
      formatPosition(value),
      `${latitude.toFixed(6)}, ${longitude.toFixed(6)}`.replaceAll('.', ','),
      `${sexagesimal(latitude, 'NS')} ${sexagesimal(longitude, 'EO')}`,
      `https://maps.google.com/?q=${encodeURIComponent(formatPosition(value))}`,
    ])
      expect(readPosition(text)).toEqual({ value });
  });
  fc.assert(isReadBack, { seed: 12, numRuns: 200 });
});
