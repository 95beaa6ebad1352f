// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/analysis/grade.hpp"
