#pragma once

#include "core/claude/agent.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace muster::ui {

class Field;
class OpenProject;

/// The fields of one role: a member's, or the frontmatter and the limits of a hand-written agent.
class RoleForm : public QWidget
{
    Q_OBJECT

public:
    RoleForm(const Agent &agent, const OpenProject &project, QWidget *parent = nullptr);

    /// What the user changed, for RoleEdit::fields.
    [[nodiscard]] Json changes() const;

signals:
    void changed();

private:
    void addMemberFields(const Role &member);
    void addFrontmatterFields(const AgentFields &fields);
    void addLimits(const Role &member);

    void addField(const char *key, Field *field, const std::function<Json()> &read);
    QLineEdit *addLine(const char *key, const QString &label, const QString &text, const QString &hint = {});
    void addParagraph(const char *key, const QString &label, const QString &text, const QString &hint = {});
    void addChoice(const char *key, const QString &label, const QList<std::pair<QString, QString>> &choices,
                   const QString &chosen);
    void addCeiling(const Ceiling &ceiling);
    void addHeading(const QString &text);

    struct Input
    {
        std::string key;
        std::function<Json()> read;
        Json initial;
    };

    QVBoxLayout *m_column;
    QList<Input> m_inputs;
};

} // namespace muster::ui
