// Released under this name, which stays for its callers.
#pragma once

#include "core/analysis/grade.hpp"
