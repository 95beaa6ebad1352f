import type { ComponentChildren } from "preact";
import { LiveRegion } from "../shell/announce";
import { chooseLanguage, LANGUAGES, language, nameOf } from "../shell/language";
import { Die, DieArtwork } from "../ui/Die";
import { Icon, type IconName } from "../ui/Icon";
import { text } from "./messages";

export interface NavLink {
  href: string;
  label: string;
  /** Stands for the label on a narrow screen. */
  icon?: IconName;
  current?: boolean;
}

interface Props {
  /** Where the logo leads. */
  home: string;
  links: NavLink[];
  children: ComponentChildren;
}

/** What every page has around its content. */
export function Frame({ home, links, children }: Props) {
  return (
    <>
      <header class="masthead">
        <a class="brand" href={home}>
          <Die face={5} decorative />
          Yam’s
        </a>
        {links.length > 0 && <Navigation links={links} />}
        <LanguageSwitch />
        <DieArtwork />
      </header>
      <main tabIndex={-1}>{children}</main>
      <LiveRegion />
    </>
  );
}

function Navigation({ links }: { links: NavLink[] }) {
  return (
    <nav aria-label={text().navigation}>
      {links.map(({ href, label, icon, current }) => (
        <a key={href} href={href} aria-label={label} aria-current={current ? "page" : undefined}>
          {icon && <Icon name={icon} />}
          <span class={icon && "wide-only"}>{label}</span>
        </a>
      ))}
    </nav>
  );
}

function LanguageSwitch() {
  return (
    <div class="languages" role="group" aria-label={text().language}>
      {LANGUAGES.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-label={`${code.toUpperCase()} (${nameOf(code)})`}
          aria-pressed={code === language.get()}
          data-testid={`lang-${code}`}
          onClick={() => chooseLanguage(code)}
        >
          {code.toUpperCase()}
        </button>
      ))}
    </div>
  );
}
