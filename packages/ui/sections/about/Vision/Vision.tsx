import type { Picture } from '@arbolitos/domain/content/picture.ts';
import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Embed } from '../../../primitives/Embed/Embed.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { Paragraphs } from '../../../primitives/Paragraphs/Paragraphs.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { eyebrow } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, space } from '../../../tokens/tokens.ts';

export interface VisionProps {
  /** The section's small heading. */
  title: string;
  /** The vision in one sentence, set large. */
  statement: string;
  /** What it means. */
  paragraphs: string[];
  /** Stands in the video's place until it is asked for. */
  picture: Picture;
  /** A YouTube video. Without one, the picture stands alone. */
  video?: { youtubeId: string; title: string };
}

const Words = styled.div`
  display: grid;
  gap: ${space[5]};

  h2 {
    ${eyebrow}
  }
`;

const Statement = styled.p`
  font: 600 ${fontSize.title} / 1.15 ${font.display};
  letter-spacing: -0.015em;
`;

const Explanation = styled(Paragraphs)`
  color: ${tone.muted};
`;

const STILL = { ratio: '16 / 10', sizes: '(min-width: 768px) 50vw, 90vw' };

/**
 * What the organisation hopes for, beside a video that loads only on request.
 *
 * **Use something else** for a video with no statement: `Embed`.
 *
 * **Keyboard and screen readers:** the button loads the player, which takes focus.
 */
export function Vision({ title, statement, paragraphs, picture, video }: VisionProps): ReactElement {
  const { t } = useTranslation('about');
  return (
    <Section surface="forest" ridge>
      <Split>
        <Words>
          <h2>{title}</h2>
          <Statement>{statement}</Statement>
          <Explanation paragraphs={paragraphs} />
        </Words>
        {video ? (
          <Embed
            src={`https://www.youtube-nocookie.com/embed/${video.youtubeId}?rel=0&autoplay=1`}
            title={video.title}
            action={
              <>
                <Play fill="currentColor" />
                {t('video.play')}
              </>
            }
            note={`${video.title}. ${t('video.note')}`}
          >
            <Image picture={picture} {...STILL} />
          </Embed>
        ) : (
          <LeafImage picture={picture} {...STILL} />
        )}
      </Split>
    </Section>
  );
}
