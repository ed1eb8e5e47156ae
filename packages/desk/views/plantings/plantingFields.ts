import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import type { DeskProject } from '../../app/DeskProvider/DeskContext.ts';
import type { FormField, Option } from '../../kit/DeskForm/fields.ts';
import { today } from '../../kit/DeskPage/facts.ts';
import type { PlantingDetails } from '../../port/planting.ts';

type DetailName = keyof PlantingDetails;

export function detailFields(known?: Record<DetailName, string | null>): FormField<DetailName>[] {
  return [
    { name: 'plantedOn', kind: 'pastDay', initial: known?.plantedOn ?? today() },
    { name: 'species', initial: known?.species },
    { name: 'place', optional: true, initial: known?.place },
  ];
}

export function detailsOf({ plantedOn, species, place }: PlantingDetails): PlantingDetails {
  return { plantedOn, species: cleanLine(species), place: cleanLine(place) };
}

/** With a blank first choice, so that no project is taken by oversight. */
export function projectOptions(projects: DeskProject[], blank?: string): Option[] {
  const options = projects.map(({ slug, name }) => ({ value: slug, label: name }));
  return blank === undefined ? options : [{ value: '', label: blank }, ...options];
}
