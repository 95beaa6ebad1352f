#include "native_cli/upload/offer.hpp"

#include "native_cli/cli/failure.hpp"
#include "native_cli/console/dialogue.hpp"
#include "native_cli/system/terminal.hpp"
#include "native_cli/upload/http_client.hpp"
#include "native_cli/upload/upload.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kQuestion{"Upload this game to {0}? [y/N] ",
                                 "Envoyer cette partie à {0} ? [o/N] "};
constexpr text::Phrase kLater{"{0} `yams upload` can send the saved game later.",
                              "{0} `yams upload` pourra envoyer la partie sauvegardée plus tard."};

}  // namespace

void offerUpload(text::Language language, std::string_view record,
                 const std::function<std::optional<std::string>()>& readLine) {
  const std::optional<std::string> server = configuredServer();
  if (!server) return;
  try {
    print(kQuestion(language, HttpClient(language, *server).address()));
    flushOutput();
    const std::optional<std::string> answer = readLine();
    // Only a terminal echoes the end of the line.
    if (!answer || !isTerminal(Stream::Input)) printLine();
    if (answer && meansYes(*answer))
      print(describe(language, uploadGame(language, {*server}, record)));
  } catch (const Failure& failure) {
    tell(kLater(language, failure.what()));
  }
}

}  // namespace yams::cli
