#pragma once

#include "core/base/result.h"

#include <QTextStream>

#include <functional>

namespace muster::cli {

/// Asks on standard input, a line an answer. An empty line takes the default, and so does the end of the input.
class Questions
{
public:
    /// With `quietly`, questions go to standard error, which leaves standard output to JSON.
    explicit Questions(bool quietly);

    void say(const QString &line);
    [[nodiscard]] QString ask(const QString &question, const QString &fallback = {});
    /// Asks again, saying why, until `check` passes.
    [[nodiscard]] QString ask(const QString &question, const QString &fallback,
                              const std::function<Result<>(const QString &)> &check);
    /// "none" gives the empty list.
    [[nodiscard]] QStringList askList(const QString &question, const QStringList &fallback);
    [[nodiscard]] bool confirm(const QString &question, bool fallback);

    [[nodiscard]] bool inputEnded() const { return m_inputEnded; }

private:
    QString readAnswer(const QString &prompt);

    QTextStream m_input{stdin};
    bool m_quietly;
    bool m_inputEnded = false;
};

} // namespace muster::cli
