// A table before its start: sitting down, and inviting the others.
import { useState } from "preact/hooks";
import { rulesToPlay } from "../play/game-rules";
import { RulesReference } from "../rules/RulesReference";
import { isLoopback } from "../server/links";
import { SheetButton } from "../share/SheetButton";
import { Banner } from "../ui/Banner";
import { CopyField } from "../ui/CopyField";
import { Icon } from "../ui/Icon";
import { text } from "./messages";
import { NameField } from "./NameField";
import { PrivateLink, Seated, type TableProps } from "./People";
import { QrCode } from "./QrCode";
import { lastName, linkToTable } from "./seats";

export function Lobby(props: TableProps) {
  const { table, seat, seen, objection } = props;
  const rules = seen?.step.match.rules;
  const isHost = seat.player !== null && seat.player === seen?.host;
  const hasLeft = seen?.step.match.cards[(seat.player ?? 0) - 1]?.left;
  return (
    <>
      <Banner title={text().title} facts={[rules?.label ?? ""]} />
      <div class="page" data-testid="lobby">
        <div class="columns">
          <section class="panel">
            {seat.player === null && <SitDown {...props} />}
            {objection && (
              <p class="notice bad" role="alert">
                {objection}
              </p>
            )}
            {seen && <Seated {...props} />}
            {isHost && (
              <button
                type="button"
                class="button primary"
                data-testid="start"
                onClick={() => table.send("start", true)}
              >
                <Icon name="die" />
                {text().start}
              </button>
            )}
            {seat.player !== null && !isHost && (
              <p role="status">{hasLeft ? text().youLeft : text().hostStarts}</p>
            )}
          </section>
          <Invitation link={linkToTable(table.id)} />
        </div>
        {rules && <RulesReference rules={rulesToPlay(rules)} />}
        <PrivateLink {...props} />
      </div>
    </>
  );
}

function SitDown({ table, seat }: TableProps) {
  const [name, setName] = useState(seat.name || (lastName.read() ?? ""));
  const sit = (event: Event) => {
    event.preventDefault();
    table.sit(name);
  };
  return (
    <form class="stack" onSubmit={sit}>
      <NameField name={name} change={setName} />
      <button type="submit" class="button primary" data-testid="sit">
        {text().sit}
      </button>
    </form>
  );
}

const Invitation = ({ link }: { link: string }) => (
  <section class="panel">
    <h2>{text().invite}</h2>
    <QrCode link={link} />
    <CopyField label={text().link} value={link} testId="table-link" buttonId="copy-table-link" />
    <SheetButton data={{ url: link }} label={text().send} testId="send-table-link" />
    {isLoopback(new URL(link)) && <small>{text().thisMachineOnly}</small>}
  </section>
);
