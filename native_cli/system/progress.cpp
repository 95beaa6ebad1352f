#include "native_cli/system/progress.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include <fmt/format.h>

#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr int kBarWidth = 30;
constexpr std::chrono::milliseconds kInterval{150};

}  // namespace

Progress::Progress(std::int64_t total, std::string label)
    : total_(std::max<std::int64_t>(total, 1)),
      label_(std::move(label)),
      enabled_(isTerminal(Stream::Error)),
      nextDraw_(Clock::now() + kInterval) {}

Progress::~Progress() { wipe(); }

void Progress::advance(std::int64_t steps) {
  if (!enabled_) return;
  const std::lock_guard lock(mutex_);
  done_ = std::min(done_ + steps, total_);
  if (Clock::now() < nextDraw_) return;
  nextDraw_ = Clock::now() + kInterval;
  const std::string filled(done_ * kBarWidth / total_, '#');
  const std::string bar =
      fmt::format("\r[{:.<{}}] {:3}%  {}\x1b[K", filled, kBarWidth, done_ * 100 / total_,
                  label_.empty() ? fmt::format("{}/{}", done_, total_) : label_);
  std::fputs(bar.c_str(), stderr);
  shown_ = true;
}

void Progress::wipe() {
  const std::lock_guard lock(mutex_);
  if (shown_) std::fputs("\r\x1b[K", stderr);
  shown_ = false;
}

}  // namespace yams::cli
