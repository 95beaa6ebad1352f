import { text } from "./messages";

export function HowToPlay() {
  return (
    <section class="panel">
      <h2>{text().howToPlay}</h2>
      <p>{text().rules}</p>
      <dl class="keys">
        {text().keys.map(({ keys, effect }) => (
          <div key={effect}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
