#include "native_cli/console/interrupts.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>

#include <poll.h>
#include <unistd.h>

namespace yams::cli {
namespace {

std::atomic<int> caughtSignal = 0;

timespec timespecOf(std::chrono::milliseconds time) {
  return {.tv_sec = time.count() / 1000, .tv_nsec = time.count() % 1000 * 1'000'000};
}

}  // namespace

Interrupts::Interrupts() {
  struct sigaction catching {};
  catching.sa_handler = [](int signal) { caughtSignal = signal; };
  for (std::size_t i = 0; i < kSignals.size(); ++i) {
    sigaction(kSignals[i], nullptr, &previous_[i]);
    // What the caller ignores, as nohup does, stays ignored.
    if (previous_[i].sa_handler != SIG_IGN) sigaction(kSignals[i], &catching, nullptr);
  }
}

void Interrupts::release() const {
  for (std::size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals[i], &previous_[i], nullptr);
  if (!happened()) return;
  std::fflush(stdout);
  std::raise(caughtSignal.exchange(0));
}

bool Interrupts::happened() const { return caughtSignal != 0; }

Interrupts::Input Interrupts::waitForInput(TimeLimit timeout) const {
  // The signals are held back until ppoll sleeps, so none slips in after the check.
  sigset_t held;
  sigset_t usual;
  sigemptyset(&held);
  for (const int signal : kSignals) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &usual);
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  const timespec limit = timeout ? timespecOf(*timeout) : timespec{};
  const bool failed =
      !happened() && ppoll(&input, 1, timeout ? &limit : nullptr, &usual) < 0 && errno != EINTR;
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);

  if (happened() || failed || (input.revents & (POLLERR | POLLNVAL)) != 0) return Input::Ended;
  if ((input.revents & POLLIN) != 0) return Input::Ready;
  return (input.revents & POLLHUP) != 0 ? Input::Ended : Input::NotYet;
}

}  // namespace yams::cli
