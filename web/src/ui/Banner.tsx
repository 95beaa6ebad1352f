/** A screen's title on the baize, under a line of facts. Blank and repeated facts are left out. */
export const Banner = ({ title, facts }: { title: string; facts: string[] }) => (
  <div class="banner felt">
    <h1>{title}</h1>
    <ul class="facts">
      {[...new Set(facts)].filter(Boolean).map((fact) => (
        <li key={fact}>
          <bdi>{fact}</bdi>
        </li>
      ))}
    </ul>
  </div>
);
