#include "native_cli/upload/upload.hpp"

#include <array>

#include "core/base/unicode.hpp"
#include "core/text/report_text.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr Option kServer{
    .name = "--server",
    .value = "URL",
    .help = text::tr("The server (default: $YAMS_SERVER, else http://127.0.0.1:3000)")};
constexpr Option kTimeout{.name = "--timeout",
                          .value = "SECONDS",
                          .help = text::tr("How long one attempt may take (default: 15)")};

constexpr std::array kUploadOptions{kRecordFile, kServer, kTimeout};

constexpr text::Phrase kNotSent = text::tr("{0} was not sent. {1}");
constexpr text::Phrase kSentInvalid =
    text::tr("The record is invalid, and is stored as it is. {0}");

UploadTarget targetOf(const Call& call) {
  UploadTarget target{.server = call.text(kServer).value_or(defaultServer())};
  if (const auto seconds = call.integer(kTimeout, 1, 3600)) {
    target.timeout = std::chrono::seconds(*seconds);
  }
  return target;
}

Exit upload(const Call& call) {
  const text::Language language = call.language();
  const UploadTarget target = targetOf(call);
  Exit exit = Exit::Success;
  forEachGame(language, call.texts(kRecordFile).front(), [&](const RecordFile& file) {
    if (file.report.verdict == record::Verdict::Unreadable) {
      tell("yams: " +
           kNotSent(language, printable(file.path.native()), firstError(language, file.report)));
      exit = Exit::BadInput;
    } else if (file.bytes.empty()) {
      tellWhyNoRecord(language, file);  // A file of several games that is cut off.
    } else {
      if (file.embedded) tell(shellWord(file.path));
      print(describe(language, uploadGame(language, target, file.bytes)));
      if (file.report.verdict == record::Verdict::Invalid) {
        tell(kSentInvalid(language, firstError(language, file.report)));
      }
    }
  });
  return exit;
}

}  // namespace

constexpr Command kUploadCommand{
    .name = "upload",
    .summary = text::tr("Send a game to a server, and print its id and link"),
    .details =
        text::tr("Anyone who has the link can see the game. The same file always gets the same id, "
                 "so an upload that fails on the way is tried again."),
    .options = kUploadOptions,
    .example = "yams upload game.json --server https://yams.example.org",
    .run = upload};

}  // namespace yams::cli
