#include "core/guard/shell/effects.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    using namespace muster;
    const auto effects = guard::effectsOf(QString::fromUtf8(data, qsizetype(size)), u"/nonexistent/project"_s);
    for (const guard::Write &write : effects.value_or(guard::Effects()).writes) {
        if (!write.path.startsWith(u'/') && !write.isVague())
            std::abort();
    }
    return 0;
}
