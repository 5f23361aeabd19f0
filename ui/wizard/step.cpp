#include "ui/wizard/step.h"

#include "ui/kit/widgets.h"

namespace muster::ui {

Step::Step(Draft &draft, const QString &name, const QString &heading)
    : m_draft(draft)
    , m_heading(makeParagraph(heading, TextStyle::Title))
    , m_column(makeColumn(this, 0, 12))
    , m_name(name)
{
    m_column->addWidget(m_heading);
}

std::pair<QWidget *, QVBoxLayout *> Step::makeForm()
{
    constexpr int kReadableWidth = 860;
    auto *form = new QWidget;
    form->setMaximumWidth(kReadableWidth);
    QVBoxLayout *column = makeColumn(form, 0, kPadding);
    column->setContentsMargins(0, 12, 2, kGap);
    return {makeScrolling(form), column};
}

} // namespace muster::ui
