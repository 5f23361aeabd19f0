#include "ui/tickets/records/detailspane.h"

#include "ui/kit/widgets.h"

#include <QRadioButton>

namespace muster::ui {
namespace {

QVariantHash answersIn(const QWidget &details)
{
    QVariantHash answers;
    for (const auto *field : details.findChildren<QLineEdit *>())
        answers.insert(field->accessibleName(), field->text());
    for (const auto *choice : details.findChildren<QRadioButton *>())
        answers.insert(choice->accessibleName(), choice->isChecked());
    return answers;
}

void restoreAnswers(const QWidget &details, const QVariantHash &answers)
{
    for (auto *field : details.findChildren<QLineEdit *>())
        field->setText(answers.value(field->accessibleName()).toString());
    for (auto *choice : details.findChildren<QRadioButton *>()) {
        if (choice->isEnabled() && answers.value(choice->accessibleName()).toBool())
            choice->setChecked(true);
    }
}

} // namespace

DetailsPane::DetailsPane(OpenProject &project)
    : m_project(project)
    , m_scrolling(makeScrolling(new QWidget))
{
    QFrame *card = makeCard();
    makeColumn(card, 1)->addWidget(m_scrolling);
    makeColumn(this)->addWidget(card);
}

void DetailsPane::showItem(const LogItem &item)
{
    if (item.state == m_shownState)
        return;
    QWidget *old = m_scrolling->takeWidget();
    m_answers.insert(m_shownId, answersIn(*old));
    // Later, since the change may have come from one of its own buttons.
    old->deleteLater();

    m_shownId = item.id;
    m_shownState = item.state;
    QWidget *details = item.makeDetails(m_project);
    setLook(details, "clear");
    restoreAnswers(*details, m_answers.value(item.id));
    m_scrolling->setWidget(details);
}

bool DetailsPane::hasWordsFor(const QString &id) const
{
    return std::ranges::any_of(
        id == m_shownId ? answersIn(*m_scrolling->widget()) : m_answers.value(id), [](const QVariant &answer) {
            return answer.typeId() == QMetaType::QString && !answer.toString().trimmed().isEmpty();
        });
}

void addCaptioned(QBoxLayout *column, const QString &caption, const QString &text)
{
    if (text.isEmpty())
        return;
    QLabel *words = makeParagraph(text, TextStyle::Body);
    words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout *pair = makeColumn(nullptr, 0, 2);
    pair->addWidget(makeLabel(caption, TextStyle::Caption));
    pair->addWidget(words);
    column->addLayout(pair);
}

} // namespace muster::ui
