#include "core/record/parse.hpp"

#include "core/base/unicode.hpp"
#include "core/record/relax.hpp"
#include "core/record/syntax.hpp"

namespace yams::record {
namespace {

std::string nameOf(Encoding encoding) {
  switch (encoding) {
    case Encoding::Utf8: return "UTF-8";
    case Encoding::Utf16: return "UTF-16";
    case Encoding::Utf32: return "UTF-32";
    case Encoding::Windows1252: return "Windows-1252";
  }
  return {};
}

std::string textOf(std::string_view bytes, Findings& findings) {
  DecodedText decoded = decode(bytes);
  if (decoded.encoding != Encoding::Utf8) {
    findings.add({.code = Code::Encoding, .claimed = nameOf(decoded.encoding)});
  } else if (decoded.hadByteOrderMark) {
    findings.add({Code::ByteOrderMark});
  }
  if (decoded.utf8.find('\r') != std::string::npos) findings.add({Code::LineEnds});

  // A crash, or a program that writes a whole buffer, leaves zeros after the text.
  if (const std::size_t last = decoded.utf8.find_last_not_of('\0');
      last != std::string::npos && last + 1 < decoded.utf8.size()) {
    decoded.utf8.resize(last + 1);
    findings.add({Code::StraySpace});
  }
  return std::move(decoded.utf8);
}

bool isCutOffObject(const Document& document) {
  return document.error()->kind == SyntaxError::Kind::EarlyEnd &&
         document.root().is(Value::Kind::Object) && !document.root().whole() &&
         document.root().size() > 0;
}

}  // namespace

std::optional<Document> parse(std::string_view bytes, Findings& findings) {
  if (bytes.size() > kMaxBytes) {
    findings.add({Code::TooLarge});
    return std::nullopt;
  }
  const std::string text = textOf(bytes, findings);
  if (text.find('\0') != std::string::npos) {
    findings.add(
        {.code = Code::NotJson, .detail = Detail::Binary, .position = TextPosition{1, 1, {}, {}}});
    return std::nullopt;
  }
  if (Document strict(text); !strict.error()) return strict;

  Document document(relaxed(text, findings));
  if (!document.error() || isCutOffObject(document)) return document;
  findings.add(diagnose(text, document));
  return std::nullopt;
}

}  // namespace yams::record
