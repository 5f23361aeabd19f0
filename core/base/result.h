#pragma once

#include <QString>

#include <expected>

namespace muster {

using namespace Qt::StringLiterals;

struct Error
{
    enum Code {
        BadInput,  ///< What the user gave or stored cannot be used.
        NotFound,  ///< A file, ticket or role is not there.
        Conflict,  ///< The disk no longer holds what was read: read it again and retry.
        System,    ///< A read, a write or another program failed.
        Cancelled, ///< The user stopped the work.
        Refused,   ///< The request is sound, but does not apply to things as they are.
    };

    Code code = BadInput;
    /// Names the file, the line where there is one, and the way out.
    QString message;
};

template<typename T = void>
using Result = std::expected<T, Error>;

[[nodiscard]] inline std::unexpected<Error> fail(const QString &message, Error::Code code = Error::BadInput)
{
    return std::unexpected(Error{code, message});
}

[[nodiscard]] inline std::unexpected<Error> fail(const Error &error)
{
    return std::unexpected(error);
}

/// The same error, as "`place`: message".
[[nodiscard]] inline std::unexpected<Error> failAt(const QString &place, const Error &error)
{
    return fail(place + u": "_s + error.message, error.code);
}

} // namespace muster

/// Returns from the calling function if `expression`, a Result, holds an error.
#define MUSTER_TRY(expression)                                                                                         \
    do {                                                                                                               \
        if (const auto &attempt = (expression); !attempt)                                                              \
            return ::muster::fail(attempt.error());                                                                    \
    } while (false)

/// Declares `name` as the value of `expression`, a Result, or returns its error from the calling function.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared.
#define MUSTER_LET(name, expression)                                                                                   \
    auto name##Result = (expression);                                                                                  \
    if (!name##Result)                                                                                                 \
        return ::muster::fail(name##Result.error());                                                                   \
    auto &name = *name##Result
// NOLINTEND(bugprone-macro-parentheses)
