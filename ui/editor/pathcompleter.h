#pragma once

#include "core/project/listing.h"
#include "ui/editor/growingedit.h"
#include "ui/kit/job.h"

#include <QCompleter>
#include <QStringListModel>

namespace muster::ui {

/// Completes the first word of a field from the project's files.
class PathCompleter : public QObject
{
    Q_OBJECT

public:
    explicit PathCompleter(const QString &projectRoot, QObject *parent = nullptr);

    /// Lists the files again, off this thread.
    void refresh();
    void attach(GrowingEdit *field);
    /// Whether nothing in the project answers to this path, folder or glob yet.
    [[nodiscard]] bool isNew(const QString &listed) const;

signals:
    void refreshed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void suggest(GrowingEdit *field);
    void complete(const QString &path);

    QString m_root;
    std::optional<FileList> m_files;
    Job m_listing;
    QStringListModel m_suggestions;
    QCompleter m_completer;
};

} // namespace muster::ui
