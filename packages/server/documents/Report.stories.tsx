import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { isLanguage } from '@arbolitos/domain/language.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { asSvg } from './pdf/asSvg.ts';
import { REPORT_SAMPLES, samplePhoto } from './report.fixtures.ts';
import { SHEET } from './report/blocks.ts';
import { layOutReport } from './report/layOutReport.ts';
import type { ReportPictures, SizedPicture } from './report/shapes.ts';
import { wordsOf } from './report/wording.ts';

interface Args {
  sample: keyof typeof REPORT_SAMPLES;
  photos: number;
}

const LOGO: SizedPicture = {
  width: 3,
  height: 2,
  name: `data:image/svg+xml,${encodeURIComponent(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60"><circle cx="64" cy="16" r="11" fill="orange"/><path d="M2 58 34 10 54 40 64 28 88 58Z" fill="saddlebrown"/></svg>',
  )}`,
};

/** A drawing that is shown as a picture fetches nothing, so its own pictures go inside it. */
async function inlined(src: string): Promise<SizedPicture> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const size = { width: 720, height: Math.round((720 * image.height) / image.width) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  canvas.getContext('2d')?.drawImage(image, 0, 0, size.width, size.height);
  return { ...size, name: canvas.toDataURL('image/jpeg') };
}

/** The PDF of a forest's impact, drawn from the same layout and the same letters. */
const meta: Meta<Args> = {
  title: 'Documents/Impact report',
  argTypes: {
    sample: { control: 'select', options: Object.keys(REPORT_SAMPLES) },
    photos: { control: { type: 'range', min: 0, max: 5 } },
  },
  loaders: async ({ args }) => {
    const sources = projects.es.flatMap(({ work }) => work.gallery[0]?.src ?? []).slice(0, args.photos);
    const photos = sources.map(async (src, index) => ({
      ...samplePhoto(src, index),
      picture: await inlined(src),
    }));
    return { photos: await Promise.all(photos) };
  },
  render: ({ sample }, { globals, loaded }) => {
    const data = REPORT_SAMPLES[sample](isLanguage(globals.locale) ? globals.locale : 'es');
    const pictures: ReportPictures = { photos: loaded.photos, logo: sample === 'company' ? LOGO : undefined };
    const pages = layOutReport(data, pictures);
    return (
      <div
        style={{
          display: 'grid',
          gap: 12,
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(380px, 45%), 1fr))',
        }}
      >
        {pages.map((page, index) => (
          <img
            key={index}
            src={`data:image/svg+xml,${encodeURIComponent(asSvg(page, SHEET))}`}
            alt={`${wordsOf(data).title} (${index + 1}/${pages.length})`}
            {...SHEET}
            style={{ width: '100%', height: 'auto' }}
          />
        ))}
      </div>
    );
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Default: Story = { args: { sample: 'company', photos: 3 } };
export const NothingPlanted: Story = { args: { sample: 'nothingPlanted', photos: 0 } };
export const CreditedPlanting: Story = { args: { sample: 'team', photos: 0 } };
