import { distanceMetres, isFarFrom } from '@arbolitos/domain/life/readPosition.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { LocateFixed, LocateOff, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Line } from './parts.ts';
import type { Whereabouts } from './useFix.ts';

/** Beyond this, the point would not lead anyone back to the tree. */
const POOR_METRES = 30;

interface PositionLineProps {
  /** What the record would be saved with. */
  position: Whereabouts | 'missed';
  project?: Position;
  onWanted: (isWanted: boolean) => void;
}

export function PositionLine({ position, project, onWanted }: PositionLineProps): ReactElement {
  const { t } = useTranslation('field');
  if (typeof position === 'string') {
    return (
      <Line $surface="sand">
        <LocateOff size={20} />
        <p>{t(`position.${position}`)}</p>
        {position === 'off' && (
          <Button variant="quiet" onClick={() => onWanted(true)}>
            {t('position.use')}
          </Button>
        )}
      </Line>
    );
  }
  const metres = position.accuracy;
  const warning =
    project && isFarFrom(position, project)
      ? t('position.far', { kilometres: Math.round(distanceMetres(position, project) / 1000) })
      : (metres ?? 0) > POOR_METRES && t('position.poor', { metres });
  return (
    <Line $surface={warning ? 'lemon' : 'sage'}>
      {warning ? <TriangleAlert size={20} /> : <LocateFixed size={20} />}
      <p>{warning || (metres === null ? t('position.unknown') : t('position.good', { metres }))}</p>
      <Button variant="quiet" onClick={() => onWanted(false)}>
        {t('position.omit')}
      </Button>
    </Line>
  );
}
