#include "core/guard/shell/options.h"

#include "core/base/result.h"

namespace muster::guard::shell {

Options::Options(const QStringList &arguments, const QStringList &valued, bool stopsAtOperand)
{
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QString &word = arguments[i];
        const QString name = word.section(u'=', 0, 0);
        const bool isOption = (word.size() > 1 && word.startsWith(u'-')) || (name != word && valued.contains(name));
        if (!isOption || separator >= 0 || (stopsAtOperand && !operands.isEmpty())) {
            operands.append(word);
        } else if (word == u"--") {
            separator = operands.size();
        } else if (name != word && (word.startsWith(u"--") || valued.contains(name))) {
            m_given.insert(name, word.mid(name.size() + 1));
        } else if (valued.contains(word)) {
            m_given.insert(word, arguments.value(++i));
        } else {
            m_given.insert(word, {});
            for (qsizetype letter = 1; letter < word.size() && word[letter].isLetterOrNumber(); ++letter) {
                const QString option = u"-"_s + word[letter];
                if (valued.contains(option)) {
                    m_given.insert(option, letter + 1 < word.size() ? word.mid(letter + 1) : arguments.value(++i));
                    break;
                }
                m_given.insert(option, {});
            }
        }
    }
}

bool Options::has(const QStringList &names) const
{
    return std::ranges::any_of(names, [&](const QString &name) { return m_given.contains(name); });
}

QStringList Options::values(const QStringList &names) const
{
    QStringList all;
    for (const QString &name : names)
        all += m_given.values(name);
    return all;
}

} // namespace muster::guard::shell
