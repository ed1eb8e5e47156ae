/** The examples of the desk's gifts by forest and source. */
export const SOURCES: Record<string, string> = {
  'Mil árboles para mamá': 'A thousand trees for Mom',
  'Jornada de reforestación': 'Planting day',
  'Renata cumple treinta': 'Renata turns thirty',
};
