#include "ui/team/roles/teamblockpreview.h"

#include "core/staffing/generation/prompts.h"
#include "core/team/teamblock.h"
#include "ui/kit/widgets.h"
#include "ui/markdown/markdownpreview.h"
#include "ui/markdown/sourceedit.h"

#include <QTabWidget>

namespace muster::ui {

TeamBlockPreview::TeamBlockPreview(QWidget *parent)
    : QWidget(parent)
    , m_rendered(new MarkdownPreview)
    , m_source(new SourceEdit)
    , m_routing(new MarkdownPreview)
    , m_tokens(makeParagraph({}, TextStyle::Caption))
{
    m_source->setLanguage(u"Markdown"_s);
    m_source->setReadOnly(true);
    m_source->setTabChangesFocus(true);

    auto *tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(tr("What goes into CLAUDE.md"));
    const auto addTab = [&](QWidget *view, const QString &title) {
        setLook(view, "bare");
        view->setAccessibleName(title);
        tabs->addTab(view, title);
    };
    addTab(m_rendered, tr("Team block"));
    addTab(m_source, tr("Source"));
    addTab(m_routing, tr("Routing rule"));

    QFrame *card = makeCard();
    makeColumn(card, 4)->addWidget(tabs);
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(card, 1);
    column->addWidget(m_tokens);
}

void TeamBlockPreview::setTeam(const Team &team)
{
    const QString block = generation::teamBlockText(team);
    m_rendered->setMarkdown(block);
    const Result<QString> marked = markdown::withBlock({}, kTeamBlock, block);
    m_source->setPlainText(marked ? *marked : marked.error().message);
    m_routing->setMarkdown(generation::routingRuleText(team));
    m_tokens->setText(
        tr("About %Ln token(s) on every turn: this block, the routing rule, and descriptions of roles and skills.",
           nullptr, (generation::tokensPerTurn(team) + 5) / 10 * 10));
}

} // namespace muster::ui
