#include "ui/wizard/wizardview.h"

#include "ui/kit/taborder.h"
#include "ui/kit/widgets.h"
#include "ui/team/roles/teamblockpreview.h"
#include "ui/wizard/donestep.h"
#include "ui/wizard/projectstep.h"
#include "ui/wizard/rolesstep.h"
#include "ui/wizard/stackstep.h"
#include "ui/wizard/steplist.h"

#include <QKeyEvent>

namespace muster::ui {
namespace {

// QWizard expects to be a window of its own.
class EmbeddedWizard : public QWizard
{
protected:
    // It hides its page for an instant, with updates off, whenever it renews its buttons. That would hand the focus to
    // the preview beside it.
    bool focusNextPrevChild(bool next) override { return updatesEnabled() && QWizard::focusNextPrevChild(next); }

    // An Escape meant for a list or a dialog must not throw every answer away.
    void keyPressEvent(QKeyEvent *event) override
    {
        if (!event->matches(QKeySequence::Cancel))
            QWizard::keyPressEvent(event);
    }
};

} // namespace

WizardView::WizardView(const QString &root, QWidget *parent)
    : QWidget(parent)
    , m_wizard(new EmbeddedWizard)
    , m_preview(new TeamBlockPreview)
{
    m_draft.root = root;
    m_wizard->setWindowFlags(Qt::Widget);
    m_wizard->setWizardStyle(QWizard::ClassicStyle);
    m_wizard->setOptions(QWizard::NoBackButtonOnStartPage | QWizard::NoBackButtonOnLastPage
                         | QWizard::NoCancelButtonOnLastPage);
    auto *review = new ReviewStep(m_draft);
    QStringList names;
    for (Step *step : std::initializer_list<Step *>{new ProjectStep(m_draft), new StackStep(m_draft),
                                                    new RolesStep(m_draft), review, new DoneStep(m_draft, *review)}) {
        m_wizard->addPage(step);
        names.append(step->name());
    }
    m_steps = new StepList(names);
    setUpButtons();

    m_preview->setContentsMargins(0, kPadding, kPadding, kPadding);
    QHBoxLayout *row = makeRow(this, 0, 0);
    row->addWidget(m_steps);
    QVBoxLayout *wizardMargins = makeColumn(nullptr);
    wizardMargins->setContentsMargins(kPadding, 12, kGap, 6);
    row->addLayout(wizardMargins, 3);
    wizardMargins->addWidget(m_wizard);
    row->addWidget(m_preview, 2);

    connect(m_wizard, &QWizard::currentIdChanged, this, &WizardView::showStep);
    connect(&m_draft, &Draft::changed, this, [this] { m_preview->setTeam(m_draft.team); });
}

WizardView::~WizardView()
{
    // The pages refer to m_draft, which would otherwise go first.
    delete m_wizard;
}

void WizardView::setUpButtons()
{
    m_wizard->setButtonLayout({QWizard::CancelButton, QWizard::Stretch, QWizard::BackButton, QWizard::NextButton,
                               QWizard::CommitButton, QWizard::FinishButton});
    m_wizard->setButtonText(QWizard::CancelButton, tr("Cancel"));
    m_wizard->setButtonText(QWizard::BackButton, tr("&Back"));
    m_wizard->setButtonText(QWizard::NextButton, tr("&Next"));
    m_wizard->setButtonText(QWizard::CommitButton, tr("&Apply"));
    m_wizard->setButtonText(QWizard::FinishButton, tr("&Open the board"));
    for (const auto which : {QWizard::NextButton, QWizard::CommitButton, QWizard::FinishButton})
        setLook(m_wizard->button(which), "primary");
}

void WizardView::showStep(int id)
{
    m_steps->setCurrent(id);
    // QWizard's own choice may be a control that is hidden. On the last page the first control is Undo.
    if (id == Done)
        m_wizard->button(QWizard::FinishButton)->setFocus();
    else if (QWidget *page = m_wizard->page(id))
        tabStops(page).value(0, page)->setFocus();
}

} // namespace muster::ui
