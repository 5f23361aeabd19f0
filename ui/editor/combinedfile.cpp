#include "ui/editor/combinedfile.h"

#include "ui/kit/widgets.h"

#include <QFileInfo>

namespace muster::ui {

CombinedFile::CombinedFile(OpenProject &project, const QString &path, const SharedFile &file)
    : m_project(project)
    , m_path(path)
    , m_bar(new InlineBar)
    , m_preview(new MarkdownPreview)
{
    const QFileInfo own(project.project().path(path));
    m_preview->setLocation(project.root(), own.path());
    m_preview->setAccessibleName(tr("Preview of %1").arg(own.fileName()));
    m_bar->setDismissible(false);
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_bar);
    column->addWidget(m_preview, 1);
    setFocusProxy(m_preview);
    setFile(file);
}

void CombinedFile::setFile(const SharedFile &file)
{
    m_preview->setMarkdown(file.text);
    QStringList names;
    std::ranges::transform(file.holders, std::back_inserter(names), &Checkout::name);
    const QString message =
        tr("Changed in more than one checkout (%1). This shows all of it.").arg(names.join(u", "_s));
    if (message == m_bar->message() && !m_bar->isHidden())
        return;
    m_bar->showMessage(InlineBar::Info, message);
    m_bar->addButton(tr("Edit it here"), [this] {
        m_project.apply([path = m_path](const Project &project) -> Result<Plan> {
            Plan plan(project.root(), tr("Bring %1 together").arg(QFileInfo(path).fileName()));
            MUSTER_TRY(Copies(project).catchUp(plan, path));
            return plan;
        });
    });
}

} // namespace muster::ui
