#include "native_cli/console/game_end.hpp"

#include "core/record/writer.hpp"
#include "native_cli/print/review.hpp"
#include "native_cli/system/program_name.hpp"
#include "native_cli/system/terminal.hpp"
#include "native_cli/upload/http_client.hpp"
#include "native_cli/upload/upload.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;

constexpr Phrase kUnfinished = tr("The game is saved in {0}\nTo go on:  {1} --resume {0}");
constexpr Phrase kFinished =
    tr("The game is saved in {0}\n"
       "To see it in the browser:  {1} open {0}\n"
       "To review it:              {1} review {0}\n"
       "To upload it, for a link:  {1} upload {0}");
constexpr Phrase kCopyIt = tr("No file could take the game, so here is its record, to copy:");
constexpr Phrase kReview = tr("Review the game, to tell luck from skill?");
constexpr Phrase kUpload = tr("Upload this game to {0}?");
constexpr Phrase kLater = tr("{0} `{1} upload` can send the saved game later.");

void offerUpload(text::Language language, std::string_view record, StandardDialogue& dialogue) {
  const std::optional<std::string> server = configuredServer();
  if (!server) return;
  try {
    if (dialogue.confirm(language, kUpload(language, HttpClient(language, *server).address()))) {
      print(describe(language, uploadGame(language, {*server}, record)));
    }
  } catch (const Failure& failure) {
    tell(kLater(language, failure.what(), programName()));
  }
}

}  // namespace

Exit printGameEnd(const Session& session, SaveFile& file) {
  if (file.outcome().failed) {
    file.save(record::write(session.match()));
    tell(file.outcome().news);
  }
  const bool finished = session.game().finished();
  if (const auto path = file.latest()) {
    printLine('\n' + (finished ? kFinished : kUnfinished)(session.language(), shellWord(*path),
                                                          programName()));
  } else {
    tell(kCopyIt(session.language()));
    print(record::write(session.match()));
  }
  return file.outcome().failed ? Exit::Failed : Exit::Success;
}

void offerFollowUps(const Session& session, const SaveFile& file, solver::Engine& engine,
                    StandardDialogue& dialogue) {
  const text::Language language = session.language();
  if (isTerminal(Stream::Input) && dialogue.confirm(language, '\n' + kReview(language))) {
    print('\n' + reviewText(language, engine.bots(session.game().rules()), session.match(),
                            {.width = outputWidth()}));
  }
  // The file's own bytes, so that `yams upload` would get the same id.
  offerUpload(language, file.outcome().failed ? record::write(session.match()) : file.bytes(),
              dialogue);
}

}  // namespace yams::cli
