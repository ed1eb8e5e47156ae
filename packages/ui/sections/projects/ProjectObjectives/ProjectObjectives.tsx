import type { ObjectiveCode } from '@arbolitos/domain/content/project.ts';
import {
  Apple,
  Bird,
  Coins,
  Droplets,
  Earth,
  GraduationCap,
  Layers,
  Tent,
  ThermometerSnowflake,
  Trees,
  Users,
  Wheat,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Container } from '../../../primitives/Container/Container.tsx';
import { bareList, wrappingRow } from '../../../tokens/mixins.ts';
import { color, duration, font, fontSize, radius, space } from '../../../tokens/tokens.ts';

export interface ProjectObjectivesProps {
  /** The project's objectives, in order. */
  codes: ObjectiveCode[];
}

const ICONS: Record<ObjectiveCode, LucideIcon> = {
  RE: Trees,
  CS: Layers,
  CB: Bird,
  MCC: Earth,
  RT: ThermometerSnowflake,
  RA: Droplets,
  SA: Apple,
  ECA: GraduationCap,
  FC: Users,
  PA: Wheat,
  CC: Coins,
  TE: Tent,
};

// The name takes the place of the hint under the row: it covers nothing, and fits the narrowest phone.
const Row = styled.div`
  position: relative;
  margin-top: ${space[6]};
  padding-bottom: ${space[7]};
  text-align: center;

  ul {
    ${bareList}
    ${wrappingRow(space[2])}
    justify-content: center;
  }
  > p,
  button > span {
    position: absolute;
    inset: auto 0 0;
    height: ${space[7]};
    padding-top: ${space[3]};
    background: ${color.paper};
  }
  > p {
    color: ${color.inkMuted};
    font-size: ${fontSize.sm};
  }
  &:has(button:hover, button:focus) > p {
    visibility: hidden;
  }
`;

const Tile = styled.button`
  display: grid;
  place-content: center;
  justify-items: center;
  gap: ${space[1]};
  width: clamp(4.25rem, 9vw, 6rem);
  aspect-ratio: 1;
  border: 0;
  border-radius: ${radius.lg} ${radius.sm};
  background: ${color.sage};
  color: ${color.forest};
  font-weight: 800;
  line-height: 1;
  transition: background-color ${duration.fast};

  > span {
    visibility: hidden;
    color: ${color.forest};
    font: 600 ${fontSize.lg} ${font.display};
  }
  &:hover,
  &:focus {
    background: ${color.forest};
    color: ${color.lemon};

    > span {
      z-index: 1;
      visibility: visible;
    }
  }
  &:hover > span {
    z-index: 2;
  }
`;

/**
 * A project's objectives as a row of tiles. Each shows its code, and its full name on hover, focus or touch.
 *
 * **Use something else** where there is room to explain them: prose.
 *
 * **Keyboard and screen readers:** each tile is a tab stop, read as its code and full name.
 */
export function ProjectObjectives({ codes }: ProjectObjectivesProps): ReactElement {
  const { t } = useTranslation('project');
  return (
    <Container>
      <Row>
        <ul aria-label={t('objectives.title')}>
          {codes.map((code) => {
            const Icon = ICONS[code];
            const name = t(`objectives.names.${code}`);
            return (
              <li key={code}>
                {/* Safari does not focus a button that is tapped. */}
                <Tile
                  type="button"
                  aria-label={`${code}: ${name}`}
                  onClick={(event) => event.currentTarget.focus()}
                >
                  <Icon size={28} strokeWidth={1.6} />
                  {code}
                  <span>{name}</span>
                </Tile>
              </li>
            );
          })}
        </ul>
        <p aria-hidden>{t('objectives.hint')}</p>
      </Row>
    </Container>
  );
}
