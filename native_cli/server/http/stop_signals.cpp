#include "native_cli/server/http/stop_signals.hpp"

#include <csignal>

#include <sys/signalfd.h>

namespace yams::server {
namespace {

sigset_t stopSignals() {
  sigset_t signals{};
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  return signals;
}

const sigset_t kSignals = stopSignals();

}  // namespace

StopSignals::StopSignals() : events_(signalfd(-1, &kSignals, SFD_CLOEXEC)) {
  if (!events_.isOpen()) throw std::system_error(cli::lastError(), "signalfd");
  pthread_sigmask(SIG_BLOCK, &kSignals, nullptr);
}

void StopSignals::acknowledge() const {
  signalfd_siginfo signal{};
  if (read(events_.number(), &signal, sizeof signal) > 0) {
    pthread_sigmask(SIG_UNBLOCK, &kSignals, nullptr);
  }
}

}  // namespace yams::server
