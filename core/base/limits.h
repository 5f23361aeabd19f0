#pragma once

#include <QtGlobal>

namespace muster {

constexpr qint64 kMebibyte = 1024 * 1024;
constexpr qint64 kMaxFileBytes = 32 * kMebibyte;
constexpr qint64 kMaxHookInputBytes = 64 * kMebibyte;
constexpr int kMaxNesting = 200;

} // namespace muster
