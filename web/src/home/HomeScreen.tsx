import { GoOnWithLast } from "../games/GoOn";
import { GamesAtRisk } from "../games/StorageNotices";
import { RulesLink } from "../rules/RulesLink";
import { useTitle } from "../shell/hooks";
import { href } from "../shell/router";
import { Die } from "../ui/Die";
import { Icon } from "../ui/Icon";
import { NewGameLink } from "../ui/NewGameLink";
import { Loader } from "./Loader";
import { text } from "./messages";

const THROW = [3, 5, 1, 6, 4];

/** With `missing`, it stands in for files that the address names and this tab does not have. */
export function HomeScreen({ missing = false }) {
  useTitle("");
  return (
    <>
      <div class="hero felt">
        <div class="stack">
          <h1>{text().title}</h1>
          <p class="soft">{text().lead}</p>
        </div>
        <div class="throw">
          {THROW.map((face) => (
            <Die key={face} face={face} decorative />
          ))}
        </div>
      </div>
      <div class="page home">
        {missing && (
          <p class="notice warn" data-testid="missing">
            {text().missing}
          </p>
        )}
        <div class="columns">
          <section class="panel invitation">
            <h2>{text().play}</h2>
            <NewGameLink />
            <GoOnWithLast />
            <div class="row doors">
              <a class="button quiet" href={href(["table"])} data-testid="play-together">
                {text().together}
              </a>
              <RulesLink />
              <a class="button quiet" href={href(["train"])} data-testid="train">
                {text().train}
              </a>
            </div>
            <ul class="stack wide-only">
              {text().ways.map((way) => (
                <li key={way}>
                  <Icon name="check" />
                  {way}
                </li>
              ))}
            </ul>
          </section>
          <Loader title={text().open} />
        </div>
        <GamesAtRisk />
      </div>
    </>
  );
}
