#pragma once

#include <QMultiHash>
#include <QStringList>

namespace muster::guard::shell {

/// A program's arguments, read the way most programs read them.
class Options
{
public:
    /// `valued` are the options that take a value. A program that runs another stops reading at its first operand.
    Options(const QStringList &arguments, const QStringList &valued, bool stopsAtOperand = false);

    [[nodiscard]] bool has(const QStringList &names) const;
    [[nodiscard]] QStringList values(const QStringList &names) const;

    QStringList operands;
    /// How many operands came before a "--"; -1 where there was none.
    qsizetype separator = -1;

private:
    QMultiHash<QString, QString> m_given;
};

} // namespace muster::guard::shell
