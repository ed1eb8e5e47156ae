import type { Project } from '@arbolitos/domain/content/project.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Paragraphs } from '../../../primitives/Paragraphs/Paragraphs.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { bareList } from '../../../tokens/mixins.ts';
import { media, radius, space } from '../../../tokens/tokens.ts';

export interface ProjectGalleryProps {
  /** The text about the work, and any number of pictures; they are laid out in threes. */
  work: Project['work'];
}

const Mosaic = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(2, 1fr);
  gap: clamp(${space[2]}, 2vw, ${space[5]});
  margin-top: ${space[7]};

  li {
    position: relative;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-radius: ${radius.md};
  }
  li:nth-child(3n + 1) {
    grid-column: span 2;
  }
  ${media.md} {
    grid-template-columns: repeat(3, 1fr);

    li {
      border-radius: ${radius.lg};
    }
    li:nth-child(3n + 1) {
      grid-row: span 2;
    }
    li:nth-child(3n + 1):not(:nth-last-child(-n + 2)) {
      aspect-ratio: auto;
    }
  }
`;

/**
 * The work done at a project, told and shown.
 *
 * **Use something else** for a single picture beside text: `Split` with an `Image`.
 *
 * **Keyboard and screen readers:** a level 2 heading, text, and a list of described pictures.
 */
export function ProjectGallery({ work: { paragraphs, gallery } }: ProjectGalleryProps): ReactElement {
  const { t } = useTranslation('project');
  return (
    <Section>
      <Split $columns="5fr 6fr" $align="start">
        <h2>{t('gallery')}</h2>
        <Paragraphs paragraphs={paragraphs} />
      </Split>
      {gallery.length > 0 && (
        <Mosaic>
          {gallery.map((picture, index) => (
            <li key={picture.src}>
              <Image
                picture={picture}
                fill
                sizes={index % 3 ? '(min-width: 768px) 400px, 45vw' : '(min-width: 768px) 800px, 90vw'}
              />
            </li>
          ))}
        </Mosaic>
      )}
    </Section>
  );
}
