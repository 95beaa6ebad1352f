/** Large numbers, each over its label. */
export const Figures = ({ figures }: { figures: [label: string, value: string][] }) => (
  <dl class="figures">
    {figures.map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
