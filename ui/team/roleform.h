#pragma once

#include "core/team/agent.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace muster::ui {

class Field;

/// The fields of one role: all of a member's, or the frontmatter of a hand-written agent.
class RoleForm : public QWidget
{
    Q_OBJECT

public:
    RoleForm(const Agent &agent, const std::optional<Role> &member, QWidget *parent = nullptr);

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
    void addCeiling(const Ceiling &ceiling);
    void addHeading(const QString &text);

    struct Entry
    {
        std::string key;
        std::function<Json()> read;
        Json initial;
    };

    QVBoxLayout *m_column;
    QList<Entry> m_entries;
};

} // namespace muster::ui
