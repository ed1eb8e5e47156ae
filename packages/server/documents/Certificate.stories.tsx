import { certificateWords } from '@arbolitos/content-loader/generated/words/certificate.ts';
import { isLanguage } from '@arbolitos/domain/language.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { asSvg } from './pdf/asSvg.ts';
import { PAGE } from './pdf/drawing.ts';
import { layOutCertificate } from './certificate/layOutCertificate.ts';
import { CERTIFICATE_SAMPLES, sampleCertificate } from './donations.fixtures.ts';
import type { CertificateData } from './shapes.ts';

type Changes = Partial<CertificateData>;

/** The PDF that a donor downloads, drawn from the same layout and the same letters. */
const meta: Meta<Changes> = {
  title: 'Documents/Certificate',
  render: (changes, { globals }) => {
    const language = isLanguage(globals.locale) ? globals.locale : 'es';
    const pages = layOutCertificate(sampleCertificate(language, changes));
    return (
      <div style={{ display: 'grid', gap: 16, maxWidth: 1056, margin: 'auto' }}>
        {pages.map((page, index) => (
          <img
            key={index}
            src={`data:image/svg+xml,${encodeURIComponent(asSvg(page))}`}
            alt={`${certificateWords[language].title} (${index + 1}/${pages.length})`}
            {...PAGE}
            style={{ width: '100%', height: 'auto' }}
          />
        ))}
      </div>
    );
  },
};
export default meta;

type Story = StoryObj<Changes>;

export const Default: Story = { args: { donorName: sampleCertificate('es').donorName, dedication: '' } };
export const Dedicated: Story = { args: CERTIFICATE_SAMPLES.dedicated };
export const LongNames: Story = { args: CERTIFICATE_SAMPLES.longNames };
export const ManyTrees: Story = { args: CERTIFICATE_SAMPLES.manyTrees };
export const WithoutTrees: Story = { args: CERTIFICATE_SAMPLES.withoutTrees };
