#include "native_cli/table/qr_code.hpp"

#include <array>
#include <memory>

#include <qrencode.h>

#include "native_cli/system/terminal.hpp"

namespace yams::cli {

std::string qrCodeOf(const std::string& link) {
  constexpr int kQuietZone = 2;
  constexpr std::array kBlocks{" ", "▄", "▀", "█"};
  if (!showsColour(Stream::Output) || !localeIsUtf8()) return {};
  const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
      QRcode_encodeString8bit(link.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
  if (!code) return {};

  const int size = code->width;
  const auto dark = [&](int x, int y) {
    return x >= 0 && x < size && y >= 0 && y < size ? code->data[y * size + x] & 1 : 0;
  };
  std::string lines;
  for (int y = -kQuietZone; y < size + kQuietZone; y += 2) {
    lines += "\x1b[30;107m";
    for (int x = -kQuietZone; x < size + kQuietZone; ++x)
      lines += kBlocks[2 * dark(x, y) + dark(x, y + 1)];
    lines += "\x1b[0m\n";
  }
  return lines;
}

}  // namespace yams::cli
