import { text } from "./messages";

function shortcuts() {
  const { keyEffects, slideKeys, hintKey, undo, hint, newGame, history } = text();
  return [
    { keys: ["←↑↓→", ...slideKeys.split(" ")], effect: keyEffects.slide },
    { keys: ["U", "Ctrl+Z"], effect: undo },
    { keys: [hintKey], effect: hint },
    { keys: ["P"], effect: keyEffects.autoplay },
    { keys: ["N"], effect: newGame },
    { keys: ["B"], effect: keyEffects.previous },
    { keys: ["G"], effect: history },
    { keys: ["+", "−"], effect: keyEffects.size },
    { keys: ["R"], effect: keyEffects.read },
  ];
}

export function HowToPlay() {
  return (
    <section class="panel">
      <h2>{text().howToPlay}</h2>
      <p>{text().rules}</p>
      <dl class="keys">
        {shortcuts().map(({ keys, effect }) => (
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
