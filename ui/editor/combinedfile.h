#pragma once

#include "ui/markdown/markdownpreview.h"
#include "ui/project/openproject.h"

namespace muster::ui {

/// Shows a file that was changed in several checkouts, none of which has all of it, and offers to bring it together.
class CombinedFile : public QWidget
{
    Q_OBJECT

public:
    /// `path` is from the project's root.
    CombinedFile(OpenProject &project, const QString &path, const SharedFile &file);

    void setFile(const SharedFile &file);

private:
    OpenProject &m_project;
    QString m_path;
    InlineBar *m_bar;
    MarkdownPreview *m_preview;
};

} // namespace muster::ui
