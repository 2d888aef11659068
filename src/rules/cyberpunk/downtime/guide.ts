import type { Topic } from '../../contracts/guide';

/** `ownHealing` is what the damage system adds to the base game's. */
export function downtimeTopics(ownHealing: string): Topic[] {
  return [
    {
      title: 'Healing',
      paragraphs: [
        'Wounds heal once they are treated: TECH + First Aid or Medical Tech + d10, over the total damage. A failure can be tried again after a day, and a new wound needs treating anew.',
        ownHealing,
        'The death state rises by 2 a minute. A d10 over it revives, and 10 is final.',
      ],
      table: [
        ['Care', 'Points a day'],
        ['First Aid', '½'],
        ['Medical Tech', '1'],
        ['Speed-healing drugs', '+1'],
        ['Nanotech', '+1'],
      ],
    },
    {
      title: 'IP and Reputation',
      paragraphs: [
        'A skill’s next level costs its present level × 10 × its multiplier in IP. The first level costs 10.',
        'In a facedown each side rolls COOL + Reputation + d10. The loser backs down, or attacks that foe at −3.',
      ],
    },
    {
      title: 'Running and lifting',
      paragraphs: [
        'Run is MA × 3 metres, and Leap a quarter of that. Carry is BODY × 10 kg, and Lift BODY × 40 kg.',
      ],
    },
  ];
}
