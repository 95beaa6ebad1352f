#include "core/record/draw_claim.hpp"

#include "core/base/unicode.hpp"

namespace yams::record {
namespace {

constexpr Key kDrawKeys[] = {
    {"commitment", Code::DrawMismatch},
    {"secret", Code::DrawMismatch},
    {"nonces", Code::DrawMismatch},
};

std::optional<std::string> hexIn(FieldReader& reader, Value value, std::string_view key,
                                 std::size_t bytes) {
  auto hex = hexOfSize(bytes, trimmed(value.toText()));
  if (!hex) {
    reader.add({.code = Code::DrawMismatch,
                .detail = Detail::NotHex,
                .place = value.place(),
                .subject = std::string(key),
                .right = std::to_string(2 * bytes)});
  }
  return hex;
}

std::optional<Detail> faultOf(const Setup& setup, bool finished) {
  const Draw& draw = *setup.draw;
  if (!draw.isRevealed()) {
    return finished || setup.seed ? std::optional(Detail::NoSecret) : std::nullopt;
  }
  if (commitmentTo(draw.secret) != draw.commitment) return Detail::OtherSecret;
  if (draw.nonces.size() != setup.players.size()) return Detail::NonceCount;
  return setup.seed == seedOf(draw) ? std::nullopt : std::optional(Detail::None);
}

}  // namespace

std::optional<Draw> readDraw(FieldReader& reader, Value draw) {
  if (draw.blank() || !draw.whole()) return std::nullopt;
  const auto [commitment, secret, nonces] = reader.members(draw, kDrawKeys);
  const auto committed = hexIn(reader, commitment, "commitment", kCommitmentBytes);
  if (!committed) return std::nullopt;
  const Draw hidden{*committed};
  if (secret.blank() && nonces.blank()) return hidden;

  Draw revealed{*committed, hexIn(reader, secret, "secret", kSecretBytes).value_or("")};
  if (!revealed.isRevealed()) return hidden;
  for (const Value nonce : nonces) {
    const auto hex = hexIn(reader, nonce, "nonces", kNonceBytes);
    if (!hex) return hidden;
    revealed.nonces.push_back(*hex);
  }
  return revealed;
}

void verifyDraw(const Record& record, bool finished, Findings& findings) {
  if (!record.setup.draw || findings.has(Code::DrawMismatch)) return;
  // A file that is cut off has lost players.
  const auto fault = faultOf(record.setup, finished);
  if (!fault || (fault == Detail::NonceCount && record.cutOff)) return;
  findings.add({.code = Code::DrawMismatch, .detail = *fault, .place = record.drawPlace});
}

}  // namespace yams::record
