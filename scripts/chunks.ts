/**
 * Which code is downloaded together. Left to itself the bundler makes over a hundred files, which
 * compress badly. In order, each group takes what it matches, and what that needs and no earlier
 * group has.
 */
const GROUPS: Record<string, RegExp> = {
  actions: /src\/(ui\/(action|parts)\/|rules\/cyberpunk\/fnff3\/fnff3)/,
  screens:
    /src\/(ui\/(sheet\/(Sheet|cyberpunk)|fight|more|characters|table|log|reference|calc\/Calc)|rules\/cyberpunk\/(starters|(fnff3|segments)\/guide))/,
  classic: /src\/rules\/cyberpunk\/classic\//,
  hex: /src\/rules\/cyberpunk\/hex\//,
  map: /src\/ui\/map\//,
  fuzion: /src\/(rules\/fuzion|ui\/sheet\/fuzion|ui\/charts)\//,
  links: /src\/ui\/links\/(?!camera)/,
  files: /src\/ui\/(backup|import|armoury|print)\//,
};

export const codeSplitting = {
  groups: [
    { name: 'first', tags: ['$initial' as const] },
    ...Object.entries(GROUPS).map(([name, test]) => ({
      name,
      test: (id: string) => test.test(id.replaceAll('\\', '/')),
    })),
  ],
};
