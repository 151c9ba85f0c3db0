import type { CatalogueFile } from '../catalogues/reading';

export const catalogueFile = (name: string, text: string): CatalogueFile => ({ name, bytes: Buffer.from(text) });

/** Invented points for an invented army. Pass other prices to make a points update. */
export const pointsYaml = ({
  marshal = 80,
  wardens = 90,
  crawler = 150,
  lantern = 15,
} = {}): string => `name: Ember Court
version: "1.0"
detachments:
  - name: Cinder Vigil
    dp: 2
    enhancements:
      - { name: Undying Lantern, points: ${lantern} }
units:
  - name: Ember Marshal
    pricing:
      - range: "[1,)"
        costs:
          - { models: 1, points: ${marshal} }
    role: leader
    attachTo:
      - Ash Wardens
  - name: Ash Wardens
    pricing:
      - range: "[1,)"
        costs:
          - { models: 5, points: ${wardens} }
          - { models: 10, points: ${2 * wardens} }
  - name: Slag Crawler
    pricing:
      - range: "[1,2]"
        costs:
          - { models: 1, points: ${crawler} }
      - range: "[3,)"
        costs:
          - { models: 1, points: ${crawler + 20} }
    wargear:
      - { item: Magma cannon, points: 10 }
`;
