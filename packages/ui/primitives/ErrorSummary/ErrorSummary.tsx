import { forwardRef, type MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useFindById } from '../../provider/UiContext.ts';
import { surface, tone } from '../../tokens/surfaces.ts';
import { radius, space } from '../../tokens/tokens.ts';

export interface ErrorSummaryProps {
  /** Each faulty field's id and message, in the form's order. */
  errors: { fieldId: string; message: string }[];
}

const Root = styled.div`
  ${surface('danger')}
  padding: ${space[4]} ${space[5]};
  border-radius: ${radius.md};

  strong {
    color: ${tone.heading};
  }
  ul {
    margin: 0;
    padding-left: ${space[5]};
  }
  li {
    margin-top: ${space[1]};
  }
`;

// The browser's own jump would leave the label off screen and add a history entry.
function goToField(event: MouseEvent, field: HTMLElement | null): void {
  event.preventDefault();
  field?.scrollIntoView({ block: 'center' });
  field?.focus({ preventScroll: true });
}

/**
 * Lists what stops a form from being sent, with a link to each field. Focus it through its ref after a refused attempt.
 *
 * **Use something else** when sending itself failed: `Toast` or `Notice`.
 *
 * **Keyboard and screen readers:** a named group, read when it takes focus. Each link focuses its field.
 */
export const ErrorSummary = forwardRef<HTMLDivElement, ErrorSummaryProps>(function ErrorSummary(
  { errors },
  ref,
) {
  const { t } = useTranslation('common');
  const findById = useFindById();
  const title = t('form.problems', { count: errors.length });
  return (
    <Root ref={ref} tabIndex={-1} role="group" aria-label={title}>
      <strong>{title}</strong>
      <ul>
        {errors.map(({ fieldId, message }) => (
          <li key={fieldId}>
            <a href={`#${fieldId}`} onClick={(event) => goToField(event, findById(fieldId))}>
              {message}
            </a>
          </li>
        ))}
      </ul>
    </Root>
  );
});
