#include "ui/team/toolpicker.h"

#include "core/base/strings.h"
#include "core/claude/agent.h"
#include "ui/kit/widgets.h"

#include <QGridLayout>

namespace muster::ui {

ToolPicker::ToolPicker(const QStringList &tools, QWidget *parent)
    : QWidget(parent)
    , m_initial(tools)
    , m_all(new QCheckBox(tr("All tools")))
    , m_others(new QLineEdit)
{
    constexpr int kColumns = 3;
    auto *some = new QWidget;
    auto *grid = new QGridLayout(some);
    grid->setContentsMargins({});
    QStringList others = tools;
    others.removeAll(u"*"_s);
    for (const QString &tool : splitList(u"Read, Grep, Glob, Edit, Write, Bash, WebFetch, WebSearch, Agent"_s)) {
        auto *box = new QCheckBox(tool);
        box->setChecked(others.removeAll(tool) > 0);
        grid->addWidget(box, int(m_usual.size()) / kColumns, int(m_usual.size()) % kColumns);
        m_usual.append({tool, box});
        connect(box, &QCheckBox::toggled, this, &ToolPicker::changed);
    }
    m_others->setText(others.join(u", "_s));
    m_others->setPlaceholderText(tr("Other tools, with commas"));
    m_others->setAccessibleName(m_others->placeholderText());
    grid->addWidget(m_others, grid->rowCount(), 0, 1, kColumns);

    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_all);
    column->addWidget(some);
    setFocusProxy(m_all);
    connect(m_all, &QCheckBox::toggled, some, &QWidget::setHidden);
    m_all->setChecked(tools.contains(u"*"));
    connect(m_all, &QCheckBox::toggled, this, &ToolPicker::changed);
    connect(m_others, &QLineEdit::textChanged, this, &ToolPicker::changed);
}

QStringList ToolPicker::tools() const
{
    if (m_all->isChecked())
        return {u"*"_s};
    QStringList tools;
    for (const auto &[tool, box] : m_usual) {
        if (box->isChecked())
            tools.append(tool);
    }
    tools += splitTools({m_others->text()});
    tools.removeDuplicates();
    std::ranges::stable_sort(tools, {}, [this](const QString &tool) { return size_t(m_initial.indexOf(tool)); });
    return tools;
}

} // namespace muster::ui
