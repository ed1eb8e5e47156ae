import { LockKeyhole, Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { gridList, row } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';
import type { Wizard } from './useWizard.ts';

const PROVIDER_NAMES = { stripe: ['Stripe'], paypal: ['PayPal'], gift: [] };

const Lines = styled.ul`
  ${gridList(space[2])}
  padding-top: ${space[3]};
  border-top: 1px solid ${tone.line};
  color: ${tone.muted};
  font-size: ${fontSize.xs};
  line-height: 1.4;

  li {
    ${row(space[3])}
    overflow-wrap: anywhere;
  }
  svg {
    color: ${tone.accent};
  }
`;

/** Who takes the payment, and where the money goes. A provider is named only once the server has offered it. */
export function Assurance({ wizard: { draft, flow } }: { wizard: Wizard }): ReactElement {
  const { t } = useTranslation('donate');
  const { methods, isForestOpen, organizationName: organization = t('assurance.someOrganization') } = flow;
  const [first, second] =
    methods.status === 'ready'
      ? methods.data.methods.flatMap((method) => PROVIDER_NAMES[method])
      : [t('assurance.someProvider')];
  const project = flow.projects?.find(({ slug }) => slug === draft.projectSlug)?.name;
  // A forest of which nothing is known yet may have a project of its own.
  const destination = isForestOpen ? 'forest' : project ? 'project' : flow.forest ? 'plain' : 'anywhere';

  return (
    <Lines>
      {first && (
        <li>
          <LockKeyhole size={18} />
          {t('assurance.takenBy', { providers: second ? t('assurance.either', { first, second }) : first })}
        </li>
      )}
      <li>
        <Sprout size={18} />
        {t(`assurance.${destination}`, { organization, project })}
      </li>
    </Lines>
  );
}
