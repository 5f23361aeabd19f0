#pragma once

#include "core/team/team.h"

#include <QLabel>

namespace muster::ui {

class MarkdownPreview;
class SourceEdit;

/// What a team puts in CLAUDE.md, rendered and as source, with what that costs on every turn.
class TeamBlockPreview : public QWidget
{
    Q_OBJECT

public:
    explicit TeamBlockPreview(QWidget *parent = nullptr);

    void setTeam(const Team &team);

private:
    MarkdownPreview *m_rendered;
    SourceEdit *m_source;
    MarkdownPreview *m_routing;
    QLabel *m_tokens;
};

} // namespace muster::ui
