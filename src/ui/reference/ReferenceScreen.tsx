import type { VNode } from 'preact';
import type { Guide, Topic } from '../../rules/contracts/guide';
import type { Table } from '../../rules/contracts/table';
import { DAMAGE_RULES, TURN_ORDERS } from '../../rules/registry';
import { useLoaded } from '../app/lazy';
import { useTable } from '../app/useTable';
import { Card } from '../parts/Card';
import { OtherRules } from '../parts/RulesChoice';
import { Screen } from '../parts/Screen';

export function ReferenceScreen(): VNode | null {
  const [table, tryRules] = useTable();
  const guides = useLoaded(
    async () => table && guidesFor(table),
    `${table?.damage} ${table?.order}`,
  );
  if (!table) return null;
  const sources = [...new Set(guides?.map(({ source }) => source))];
  return (
    <Screen title="Rules reference" subtitle={DAMAGE_RULES[table.damage].name}>
      <OtherRules value={table.damage} onChange={tryRules} />
      {guides
        ?.flatMap(({ topics }) => topics(table))
        .map((topic, index) => (
          <TopicCard key={index} topic={topic} />
        ))}
      {guides && <p class="note">In our own words, after {sources.join('; ')}.</p>}
    </Screen>
  );
}

async function guidesFor({ damage, order }: Table): Promise<Guide[]> {
  const loaded = await Promise.all([DAMAGE_RULES[damage].guide(), TURN_ORDERS[order].guide()]);
  return loaded.map(({ guide }) => guide);
}

function TopicCard({ topic }: { topic: Topic }): VNode {
  const [heading, ...rows] = topic.table ?? [];
  return (
    <Card title={topic.title}>
      {topic.paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {heading && (
        <table>
          <thead>
            <tr>
              {heading.map((cell) => (
                <th key={cell}>{cell}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.join()}>
                {row.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
