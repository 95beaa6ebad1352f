#include "native_cli/server/http/body_budget.hpp"

namespace yams::server {

BodyBudget::Body::~Body() {
  const std::lock_guard lock(budget_.mutex_);
  drop();
}

bool BodyBudget::Body::append(std::string_view bytes) {
  const std::lock_guard lock(budget_.mutex_);
  if (dropped_) return false;
  if (!place_) place_ = budget_.arriving_.insert(budget_.arriving_.end(), this);
  bytes_ += bytes;
  budget_.used_ += bytes_.capacity() - charge_;
  charge_ = bytes_.capacity();
  while (budget_.used_ > budget_.limit_ && !dropped_) budget_.arriving_.front()->drop();
  return !dropped_;
}

std::string* BodyBudget::Body::complete() {
  const std::lock_guard lock(budget_.mutex_);
  leaveQueue();
  return dropped_ ? nullptr : &bytes_;
}

void BodyBudget::Body::leaveQueue() {
  if (place_) budget_.arriving_.erase(*place_);
  place_.reset();
}

void BodyBudget::Body::drop() {
  leaveQueue();
  std::string().swap(bytes_);
  budget_.used_ -= charge_;
  charge_ = 0;
  dropped_ = true;
}

}  // namespace yams::server
