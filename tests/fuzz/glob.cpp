#include "core/base/glob.h"

#include <cstdlib>

// The input is a pattern, a line end and a path.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const std::string_view input(data, size);
    const std::string_view pattern = input.substr(0, input.find('\n'));
    const std::string path(input.substr(std::min(size, pattern.size() + 1)));
    const bool matches = muster::Glob(pattern).matches(path);

    const bool isLiteral = pattern.find_first_of("*?") == std::string_view::npos;
    if ((isLiteral && matches != (pattern == path))
        || (matches && !muster::Glob("**/" + std::string(pattern)).matches("a/" + path)))
        std::abort();
    return 0;
}
