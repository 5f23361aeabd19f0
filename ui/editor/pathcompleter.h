#pragma once

#include "core/project/layout.h"
#include "core/project/listing.h"
#include "ui/editor/growingedit.h"
#include "ui/editor/suggestions.h"
#include "ui/kit/job.h"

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

private:
    void suggest(GrowingEdit *field);

    QString m_root;
    std::optional<FileList> m_files;
    Job m_listing;
    Layout m_layout;
    Suggestions *m_suggestions;
};

} // namespace muster::ui
