#include "core/base/problem.h"

#include "core/base/tr.h"

namespace muster {

int countErrors(const Problems &problems)
{
    return int(std::ranges::count(problems, Problem::Error, &Problem::severity));
}

int countFixable(const Problems &problems)
{
    return int(problems.size() - std::ranges::count(problems, Problem::Remedy::None, &Problem::remedy));
}

QString tally(const Problems &problems)
{
    const int errors = countErrors(problems);
    return Tr::tr("%n error(s)", nullptr, errors) + u", "_s
           + Tr::tr("%n warning(s)", nullptr, int(problems.size()) - errors);
}

} // namespace muster
