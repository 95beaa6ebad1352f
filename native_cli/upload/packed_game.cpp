#include "native_cli/upload/packed_game.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include "core/record/claim.hpp"
#include "native_cli/system/base64.hpp"

namespace yams::cli {
namespace {

constexpr int kMostPackedTurns = 2000;
constexpr std::size_t kMostNumberBytes = 10 * kMostPackedTurns;

using Wordings = std::vector<std::string>;

// It stops one byte past `most`.
std::optional<std::string> inflated(std::string base64url, std::size_t most) {
  std::replace(base64url.begin(), base64url.end(), '-', '+');
  std::replace(base64url.begin(), base64url.end(), '_', '/');
  const auto deflated = fromBase64(base64url.append((4 - base64url.size() % 4) % 4, '='));
  if (!deflated) return std::nullopt;
  std::string bytes(most + 1, '\0');
  uLongf size = bytes.size();
  const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                reinterpret_cast<const Bytef*>(deflated->data()), deflated->size());
  if (status != Z_OK && size <= most) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

// Dice are their sorted faces: "22345".
void addRolls(Wordings& rolls, const std::string& dice, char lowest) {
  if (std::ssize(dice) >= kDiceCount) {
    std::string& roll = rolls.emplace_back(dice);
    return std::sort(roll.begin(), roll.end());
  }
  for (char face = lowest; face <= '6'; ++face) addRolls(rolls, dice + face, face);
}

// A turn's dice are a roll, then each keep and the roll after it.
Wordings choicesAfter(const Wordings& dice) {
  const std::string last = dice.empty() ? "" : dice.back();
  Wordings rolls;
  if (dice.size() % 2 == 0) addRolls(rolls, last, '1');
  if (!rolls.empty()) return rolls;
  std::set<std::string> keeps{""};
  for (const char face : last) {
    for (const std::string& kept : Wordings(keeps.begin(), keeps.end())) keeps.insert(kept + face);
  }
  return {keeps.begin(), keeps.end()};
}

class TurnUnpacker {
 public:
  // It takes the lines of wordings off the outline.
  TurnUnpacker(std::string_view& outline, std::string number) : number_(std::move(number)) {
    for (Wordings& field : fields_) {
      const std::string_view line = outline.substr(0, outline.find('\n'));
      outline.remove_prefix(std::min(line.size() + 1, outline.size()));
      field.emplace_back();
      for (const char c : line) c == '|' ? void(field.emplace_back()) : field.back().push_back(c);
    }
  }

  std::string next() {
    const std::string box = choose(fields_[0]);
    const std::string column = choose(fields_[1]);
    const std::string score = choose(fields_[2]);
    const std::string shape = choose(fields_[3]);
    Wordings dice;
    while (std::ssize(dice) < std::min(shape[0] - '0', 9))
      dice.push_back(choose(choicesAfter(dice)));

    std::string last;
    std::string rolls;
    for (std::size_t place = 0; place < dice.size(); ++place) {
      const std::string list = fmt::format("[{}]", fmt::join(dice[place], ", "));
      last = "\"dice\": " + list + ", ";
      rolls += place % 2 == 0 ? "{ \"dice\": " + list : ", \"keep\": " + list + " }, ";
    }
    return fmt::format(R"({}"challenge": "{}"{}, "score": {}{})", last, box, column, score,
                       shape.ends_with('r') ? ", \"rolls\": [" + rolls + " }]" : "");
  }

 private:
  // Divides the big-endian number by the count of the options, and the remainder names one.
  std::string choose(const Wordings& options) {
    std::size_t remainder = 0;
    for (char& byte : number_) {
      remainder = remainder << 8U | static_cast<unsigned char>(byte);
      byte = static_cast<char>(remainder / options.size());
      remainder %= options.size();
    }
    return options[remainder];
  }

  std::array<Wordings, 4> fields_;
  std::string number_;
};

std::optional<std::string> expanded(std::string_view outline, std::string number) {
  TurnUnpacker turns(outline, std::move(number));
  std::string whole;
  int turnCount = 0;
  int roundCount = 0;
  for (const char c : outline) {
    if (c == '\x01' && ++turnCount > kMostPackedTurns) return std::nullopt;
    if (c == '\x01') whole += turns.next();
    if (c == '\x02') whole += fmt::format(R"({{ "id": {}, "results": [)", ++roundCount);
    if (c != '\x01' && c != '\x02') whole += c;
    if (whole.size() > record::kMaxBytes) return whole.substr(0, record::kMaxBytes + 1);
  }
  return whole;
}

}  // namespace

std::optional<std::string> unpackGame(std::string_view packed) {
  const std::size_t dot = packed.find('.');
  const std::size_t end = packed.rfind('z');
  if (end == std::string_view::npos || dot > end) return std::nullopt;
  auto outline = inflated(std::string(packed.substr(0, dot)), record::kMaxBytes);
  auto number = inflated(std::string(packed.substr(dot + 1, end - dot - 1)), kMostNumberBytes);
  if (!outline || !number || number->size() > kMostNumberBytes) return std::nullopt;
  if (number->empty() || outline->size() > record::kMaxBytes) return outline;
  return expanded(*outline, *std::move(number));
}

}  // namespace yams::cli
