#include "ui/editor/pathcompleter.h"

#include "core/base/glob.h"
#include "core/files/paths.h"
#include "core/markdown/escape.h"
#include "core/project/layout.h"

#include <QDir>

namespace muster::ui {
namespace {

// Those that start with the text, or whose name does, come first.
QStringList pathsContaining(const FileList &files, const Layout &layout, const QString &typed)
{
    const QByteArray wanted = typed.toUtf8();
    const QLatin1StringView needle(wanted);
    QStringList best;
    QStringList others;
    const std::string tickets = layout.ticketsFolder.toStdString() + '/';
    for (const std::string_view file : files) {
        if (file.starts_with(tickets))
            continue;
        const qsizetype at =
            QLatin1StringView(file.data(), qsizetype(file.size())).indexOf(needle, 0, Qt::CaseInsensitive);
        QStringList &rank = at == 0 || at == qsizetype(file.rfind('/')) + 1 ? best : others;
        if (at >= 0 && rank.size() < Suggestions::kMost)
            rank.append(QString::fromUtf8(file.data(), qsizetype(file.size())));
    }
    return best + others;
}

void completePath(QPlainTextEdit *field, const QString &path)
{
    const QString text = field->toPlainText();
    QTextCursor cursor(field->document());
    const qsizetype wordLength = std::ranges::find_if(text, [](QChar c) { return c.isSpace(); }) - text.begin();
    cursor.setPosition(int(wordLength), QTextCursor::KeepAnchor);
    cursor.insertText(path.contains(u' ') ? markdown::codeSpan(path) : path);
    field->setTextCursor(cursor);
}

} // namespace

PathCompleter::PathCompleter(const QString &projectRoot, QObject *parent)
    : QObject(parent)
    , m_root(projectRoot)
    , m_layout(Layout::of(projectRoot))
    , m_suggestions(new Suggestions(tr("Files of the project"), this))
{
    connect(m_suggestions, &Suggestions::chosen, this, completePath);
}

void PathCompleter::refresh()
{
    m_listing.start([root = m_root](const std::stop_token &stop) { return listFiles(root, stop); },
                    [this](const Result<FileList> &files) {
                        // Paths can be typed without suggestions, so a failure is not worth a bar.
                        if (!files)
                            return;
                        m_files = *files;
                        emit refreshed();
                    });
}

void PathCompleter::attach(GrowingEdit *field)
{
    connect(field, &GrowingEdit::edited, this, [this, field] { suggest(field); });
}

bool PathCompleter::isNew(const QString &listed) const
{
    if (QFileInfo::exists(QDir(m_root).filePath(listed)))
        return false;
    if (!listed.contains(u'*') && !listed.contains(u'?'))
        return true;
    const Glob glob(listed.toStdString());
    return m_files && std::ranges::none_of(*m_files, [&](std::string_view file) { return glob.matches(file); });
}

void PathCompleter::suggest(GrowingEdit *field)
{
    const QString typed = field->text().left(field->textCursor().position());
    const bool inFirstWord = !typed.isEmpty() && !typed.contains(u' ') && field->hasFocus();
    const QStringList paths =
        inFirstWord && m_files ? pathsContaining(*m_files, m_layout, QString(typed).remove(u'`')) : QStringList();
    m_suggestions->offer(field, paths.contains(typed) ? QStringList() : paths);
}

} // namespace muster::ui
