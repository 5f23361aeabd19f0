#include "app/cli/output.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

namespace muster::cli {
namespace {

void printNote(const QString &message)
{
    std::fflush(stdout);
    print(u"muster: "_s + message + u'\n', stderr);
}

// Chinese, Japanese and Korean characters take two cells of a terminal.
qsizetype terminalWidth(const QString &text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               return (c >= u'\u2E80' && c <= u'\uD7A3') || (c >= u'\uFF01' && c <= u'\uFF60');
           });
}

} // namespace

void print(const QString &text, std::FILE *stream)
{
    QString shown = text;
    for (QChar &c : shown) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            c = u'?';
    }
    const QByteArray bytes = shown.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

void printLine(const QString &text)
{
    print(text + u'\n');
}

void printJson(const Json &json)
{
    const std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printJsonList(const char *key, qsizetype size, const std::function<Json(qsizetype)> &itemAt)
{
    QList<qsizetype> indexes(size);
    std::iota(indexes.begin(), indexes.end(), 0);
    const QByteArrayList items = mapInParallel(indexes, [&](qsizetype index) {
        return QByteArray::fromStdString('\n' + itemAt(index).dump(2, ' ', false, Json::error_handler_t::replace))
            .replace("\n", "\n    ");
    });
    const QByteArray text =
        "{\n  \"" + QByteArray(key) + "\": [" + items.join(',') + (items.isEmpty() ? "]\n}\n" : "\n  ]\n}\n");
    std::fwrite(text.constData(), 1, size_t(text.size()), stdout);
}

QString tableText(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], terminalWidth(row[column]));
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            text += row[column];
            if (column + 1 < row.size())
                text += QString(widths[column] - terminalWidth(row[column]) + 2, u' ');
        }
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return text;
}

void warn(const QString &message)
{
    printNote(Tr::tr("warning: %1").arg(message));
}

Exit decline(const QString &message)
{
    printNote(message);
    return Negative;
}

Exit reportError(const Error &error)
{
    if (error.code == Error::Refused)
        return decline(error.message);
    printNote(Tr::tr("error: %1").arg(error.message));
    return Failed;
}

} // namespace muster::cli
