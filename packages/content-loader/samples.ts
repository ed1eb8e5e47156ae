import { isGroup, type YamlFile } from './parseYaml.ts';
import { plainFields } from './plainFields.ts';
import { ContentError, type FieldPath, type Place, type Problem } from './problems.ts';

const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

function inOrganization(group: string): (sample: Place) => boolean {
  return ({ file, path }) => file === 'organization.yml' && (path[0] ?? group) === group;
}

export const coversBank = inOrganization('bank');

/** Samples that would mislead the public, by what they stand for. */
const MISLEADING: Record<string, (sample: Place) => boolean> = {
  'bank details': coversBank,
  'contact details': inOrganization('contact'),
  'team members': ({ file }) => file === 'pages/team.yml',
  partners: ({ file }) => file === 'pages/partners.yml',
  organisers: ({ file, path }) =>
    (file === 'pages/lemon-challenge.yml' || file.startsWith('editions/')) && path.includes('organizers'),
  'legal texts': ({ file }) => file.startsWith('pages/legal/'),
};

/** Takes the `sample:` marks out of a file, so that any group of fields may carry one. */
export function splitSamples({ data, placeOf }: YamlFile): YamlFile & { samples: Place[] } {
  const samples: Place[] = [];

  function strip(value: unknown, path: FieldPath): unknown {
    if (Array.isArray(value)) return value.map((item, index) => strip(item, [...path, index]));
    if (!isGroup(value)) return value;
    const { sample = 'false', ...fields } = value;
    const mark = placeOf([...path, 'sample']);
    const isSample = plainFields.yesNo.safeParse(sample).data;
    if (isSample === undefined) throw new ContentError([{ ...mark, message: 'Write true or false.' }]);
    if (isSample) samples.push({ ...mark, path });
    return Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [key, strip(field, [...path, key])]),
    );
  }

  return { data: strip(data, []), placeOf, samples };
}

/** An address that cannot be read counts as public: a typo must not switch the check off. */
export function isPublicSite({ SITE_URL, DEMO }: Record<string, string | undefined>): boolean {
  if (!SITE_URL || DEMO === 'true') return false;
  return !(URL.canParse(SITE_URL) && LOCAL_HOSTS.includes(new URL(SITE_URL).hostname));
}

export function refuseInPublic(samples: Place[]): Problem[] {
  return samples.flatMap((sample) =>
    Object.entries(MISLEADING)
      .filter(([, covers]) => covers(sample))
      .map(([what]) => ({
        ...sample,
        message:
          `A public site cannot show sample ${what}. Put in the real ones and delete "sample: true", ` +
          'or set DEMO=true to publish a demonstration.',
      })),
  );
}
