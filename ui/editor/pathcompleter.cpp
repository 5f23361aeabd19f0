#include "ui/editor/pathcompleter.h"

#include "core/base/glob.h"
#include "core/files/paths.h"
#include "core/markdown/escape.h"
#include "core/project/layout.h"
#include "ui/kit/theme.h"

#include <QAbstractItemView>
#include <QDir>

namespace muster::ui {
namespace {

constexpr qsizetype kMostSuggestions = 30;

// Those that start with the text, or whose name does, come first.
QStringList pathsContaining(const FileList &files, const QString &typed)
{
    const QByteArray wanted = typed.toUtf8();
    const QLatin1StringView needle(wanted);
    QStringList best;
    QStringList others;
    const std::string tickets = kTicketsFolder.toStdString() + '/';
    for (const std::string_view file : files) {
        if (file.starts_with(tickets))
            continue;
        const qsizetype at =
            QLatin1StringView(file.data(), qsizetype(file.size())).indexOf(needle, 0, Qt::CaseInsensitive);
        QStringList &rank = at == 0 || at == qsizetype(file.rfind('/')) + 1 ? best : others;
        if (at >= 0 && rank.size() < kMostSuggestions)
            rank.append(QString::fromUtf8(file.data(), qsizetype(file.size())));
    }
    return (best + others).mid(0, kMostSuggestions);
}

} // namespace

PathCompleter::PathCompleter(const QString &projectRoot, QObject *parent)
    : QObject(parent)
    , m_root(projectRoot)
    , m_completer(&m_suggestions)
{
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.popup()->setAccessibleName(tr("Files of the project"));
    m_completer.popup()->setFont(codeFont());
    connect(&m_completer, qOverload<const QString &>(&QCompleter::activated), this, &PathCompleter::complete);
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

// QCompleter offers each key to the field first, which would take Enter and Tab for itself.
bool PathCompleter::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Tab)
        return QObject::eventFilter(watched, event);
    QAbstractItemView *popup = m_completer.popup();
    const QModelIndexList chosen = popup->selectionModel()->selectedIndexes();
    const QString path = chosen.isEmpty() ? m_suggestions.stringList().value(0) : chosen.first().data().toString();
    popup->hide();
    // Enter keeps what was typed, which may be a new file; Tab takes the first suggestion.
    if (!chosen.isEmpty() || key == Qt::Key_Tab)
        complete(path);
    else
        QCoreApplication::sendEvent(m_completer.widget(), event);
    return true;
}

void PathCompleter::suggest(GrowingEdit *field)
{
    const QString typed = field->text().left(field->textCursor().position());
    const bool inFirstWord = !typed.isEmpty() && !typed.contains(u' ') && field->hasFocus();
    const QStringList paths =
        inFirstWord && m_files ? pathsContaining(*m_files, QString(typed).remove(u'`')) : QStringList();
    QAbstractItemView *popup = m_completer.popup();
    if (paths.isEmpty() || paths.contains(typed))
        return popup->hide();
    m_suggestions.setStringList(paths);
    m_completer.setWidget(field);
    m_completer.complete();
    popup->setCurrentIndex({});
    popup->installEventFilter(this);
}

void PathCompleter::complete(const QString &path)
{
    auto *field = static_cast<GrowingEdit *>(m_completer.widget());
    const QString text = field->text();
    QTextCursor cursor(field->document());
    const qsizetype wordLength = std::ranges::find_if(text, [](QChar c) { return c.isSpace(); }) - text.begin();
    cursor.setPosition(int(wordLength), QTextCursor::KeepAnchor);
    cursor.insertText(path.contains(u' ') ? markdown::codeSpan(path) : path);
    field->setTextCursor(cursor);
    m_completer.popup()->hide();
}

} // namespace muster::ui
